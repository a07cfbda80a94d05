"""Joins what forges, trackers, notes, chat and calendars say to a person's code: one piece of work, one line."""
