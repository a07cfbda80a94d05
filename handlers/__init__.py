"""Use cases. They know no chat platform."""
