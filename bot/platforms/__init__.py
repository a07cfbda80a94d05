"""The chat platforms. Each translates between its own payloads and the handlers' intents and messages."""
