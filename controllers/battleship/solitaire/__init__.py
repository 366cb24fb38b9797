"""Solitaire's wiring."""
