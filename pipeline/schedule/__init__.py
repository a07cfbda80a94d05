"""When things are due: working days, absences and the hours in which the bot may speak."""
