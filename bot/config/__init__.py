"""The tables of `weekly-report.toml`."""
