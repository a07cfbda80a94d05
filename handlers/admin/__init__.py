"""Alerts to the admins, and their Retry button."""
