"""What runs inside a bot's own process, which sees a fleet only once its game is over."""
