"""Feishu and Lark: translates their payloads into intents, and messages into cards. It knows no storage."""
