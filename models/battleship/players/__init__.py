"""Whoever sits on a side of a battle."""
