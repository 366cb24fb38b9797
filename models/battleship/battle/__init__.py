"""A battle: its setup, its position, the moves, and what each side may see."""
