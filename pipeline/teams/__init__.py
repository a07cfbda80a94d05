"""A team's report, drafted from the reports beneath it."""
