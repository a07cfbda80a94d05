"""A version of a report for each kind of reader."""
