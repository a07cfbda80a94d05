"""Finds the feature that answers a request, or that runs a scheduled task."""
