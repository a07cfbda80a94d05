"""Versions of a report for other readers."""
