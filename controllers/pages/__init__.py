"""The wiring of the pages that belong to no game."""
