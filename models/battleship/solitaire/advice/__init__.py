"""Reasoning about a position: the techniques, the hints and grades from them, and the solver."""
