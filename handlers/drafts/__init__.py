"""Asking for a draft, and the jobs that make and refresh it."""
