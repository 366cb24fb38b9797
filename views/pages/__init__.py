"""Whole pages: those that belong to no game, and the frames that the games fill."""
