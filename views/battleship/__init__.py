"""Battleship's widgets."""
