"""The shell as a third chat, through the same handlers as the others."""
