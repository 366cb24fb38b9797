"""Levels, layouts and the icon, read with importlib.resources."""
