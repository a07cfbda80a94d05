"""Questions about submitted reports: what one asks for, and which lines answer it."""
