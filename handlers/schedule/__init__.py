"""Scheduled drafts, reminders and digests, and days away."""
