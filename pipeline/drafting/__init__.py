"""From snapshots to lines: whose work it is, what belongs together, what matters and how it reads."""
