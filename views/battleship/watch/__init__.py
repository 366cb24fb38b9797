"""The page on which a bot is watched."""
