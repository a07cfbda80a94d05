"""Scores the real pipeline on cases whose right lines are known."""
