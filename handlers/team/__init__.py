"""A team's progress through the week: `status`, `team` and the digest."""
