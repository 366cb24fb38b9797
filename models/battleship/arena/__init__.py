"""Running a user's bot, and measuring shooters over many games."""
