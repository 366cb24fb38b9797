"""What every game shares: a start, its moves, undo, and where levels come from."""
