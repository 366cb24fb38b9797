"""Levels, layouts, sounds and the icon."""

from pathlib import Path


def asset_folder(name: str) -> Path:
    """One of the folders here.

    Qt needs real files, so Recess never runs from a zip archive, and importlib.resources would
    only slow the start.
    """
    return Path(__file__).parent / name
