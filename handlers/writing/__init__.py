"""The author's side of a draft: its message, edits, notes, the reflection and blocker plan, and submitting."""
