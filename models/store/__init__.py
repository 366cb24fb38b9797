"""The one store: games, stars and settings in a SQLite file."""
