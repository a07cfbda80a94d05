"""Who may read a submitted report, and which parts of it."""
