"""Measuring a shooter over many games."""
