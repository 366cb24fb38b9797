"""Reading and writing users' files, whichever game they are for."""
