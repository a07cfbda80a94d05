"""Everything the bot says in conversation, in English and Chinese."""
