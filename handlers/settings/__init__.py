"""A person's own settings, a team's settings in chat, and what follows from a new version of the file."""
