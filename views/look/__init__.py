"""Colours, type, icons, strokes and motion."""
