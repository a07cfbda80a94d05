"""Brings each viewer's chat messages in line with what is stored."""
