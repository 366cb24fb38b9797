"""The four levels at which every game's generator works."""

from enum import Enum

from models.words import tr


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
            Difficulty.EASY: tr("Easy"),
            Difficulty.MEDIUM: tr("Medium"),
            Difficulty.HARD: tr("Hard"),
            Difficulty.EXPERT: tr("Expert"),
        }[self]

    @property
    def level_title(self) -> str:
        """What a level that was generated so is called."""
        return {
            Difficulty.EASY: tr("Fresh · easy"),
            Difficulty.MEDIUM: tr("Fresh · medium"),
            Difficulty.HARD: tr("Fresh · hard"),
            Difficulty.EXPERT: tr("Fresh · expert"),
        }[self]
