"""The `weekly-report` command."""
