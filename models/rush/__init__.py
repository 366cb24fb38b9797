"""Rush."""
