"""The database: all of the bot's SQL is in this package."""
