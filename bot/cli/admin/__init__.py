"""The commands that look after a team's bot and its data."""
