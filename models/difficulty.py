"""The four levels at which every game's generator works."""

from enum import Enum


class Difficulty(Enum):
    """How hard a generated level is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
