"""The bot's use cases, one folder for each feature. They know no chat platform and no SQL."""
