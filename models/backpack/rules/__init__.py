"""What a level is, and what may be done in it. Nothing here reads a file or searches."""
