"""Slack: translates its payloads into intents, and messages into Block Kit."""
