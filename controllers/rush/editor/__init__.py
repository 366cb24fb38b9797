"""The wiring of Rush's editor."""
