"""The four levels at which every game's generator works."""

from enum import Enum


class Difficulty(Enum):
    """How hard a generated level is. The values are stored, and typed on the command line."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        """Its name on a button."""
        return {
            Difficulty.EASY: "Easy",
            Difficulty.MEDIUM: "Medium",
            Difficulty.HARD: "Hard",
            Difficulty.EXPERT: "Expert",
        }[self]

    @property
    def level_title(self) -> str:
        """What a level that was generated so is called."""
        return {
            Difficulty.EASY: "Fresh · easy",
            Difficulty.MEDIUM: "Fresh · medium",
            Difficulty.HARD: "Fresh · hard",
            Difficulty.EXPERT: "Fresh · expert",
        }[self]
