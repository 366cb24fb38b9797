"""What runs inside the process of a bot or a solver."""
