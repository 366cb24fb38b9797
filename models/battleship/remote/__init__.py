"""What a saved game knows of a player at another computer. The protocol is in ``network``."""
