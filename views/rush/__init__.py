"""Rush's widgets."""
