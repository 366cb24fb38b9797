"""Backpack's wiring."""
