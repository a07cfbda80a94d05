"""`weekly-report init`: `guide` asks its way to a running bot, and `unguided` only writes settings."""
