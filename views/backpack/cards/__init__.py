"""The cards that stand for items."""
