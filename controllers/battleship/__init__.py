"""Battleship's wiring."""
