"""What trackers and boards share: their words, their tickets, and tables of cards."""
