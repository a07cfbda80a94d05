"""Turns pieces of work into the titles and labels of a report's lines."""
