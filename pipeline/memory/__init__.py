"""What the bot learns from an author: corrections, which hold at once, and preferences, which they accept."""
