"""The domain: from evidence to a report. It knows no chat and no database."""
