"""What holds for a whole team: who is in it, who is away, who reviews, and what is due."""
