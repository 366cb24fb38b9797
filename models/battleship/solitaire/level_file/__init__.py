"""Puzzle files: our own form, two courses' forms and puzz.link addresses."""

from models.battleship.solitaire.level_file.parser import parse, read, resemblance, write

__all__ = ["parse", "read", "resemblance", "write"]
