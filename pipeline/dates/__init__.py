"""Reads dates, days and ranges as people write them."""
