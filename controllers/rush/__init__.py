"""Rush's wiring."""
