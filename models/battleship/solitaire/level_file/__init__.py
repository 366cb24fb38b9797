"""Puzzle files: reading each form that people have, and writing the clean one."""

from models.battleship.solitaire.level_file.parser import parse, read, resemblance, write

__all__ = ["parse", "read", "resemblance", "write"]
