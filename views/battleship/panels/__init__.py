"""What stands beside the boards: the options before a battle, and the log during it."""
