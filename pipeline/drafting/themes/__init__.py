"""Groups pieces of work into themes, and arranges them as a short report."""
