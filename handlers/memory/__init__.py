"""“This is wrong”, proposed preferences, `memory`, and what the admin can learn from submitted reports."""
