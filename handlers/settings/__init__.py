"""A person's own time zone, language and draft time."""
