"""What people do to a report: notes, edits, the duties before submitting, and review."""
