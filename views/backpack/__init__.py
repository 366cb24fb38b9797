"""Backpack's widgets."""
