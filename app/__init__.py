"""The command line, start-up, and the table of games."""
