"""Looking back over submitted reports: history, search and roll-ups."""
