"""Submitted reports, turned into a self-review."""
