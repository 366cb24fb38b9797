"""Stairs: the smallest game that Recess can hold. Play it with ``python -m examples.stairs``."""
