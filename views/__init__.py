"""Widgets. They draw what they are handed and signal what the player wants."""
