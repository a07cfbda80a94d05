"""How a team's week stands: `status`, `team` and the digest."""
