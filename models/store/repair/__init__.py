"""Getting games back from a damaged store, or out of another."""
