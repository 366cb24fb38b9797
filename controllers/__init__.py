"""Wiring: signals become model calls, and results go back to the views."""
