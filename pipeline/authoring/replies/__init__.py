"""Reads a typed reply as edits of a draft, and makes them."""
