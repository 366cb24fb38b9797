"""Running a user's bot or solver: the arena, ``--watch``, and what a league shares with them."""
