"""What the shared layer needs to know about a game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from models.play.json_forms import JsonForms
from models.play.record import Move, OptionsT, Result, Start, Target


class IllegalMove(ValueError):
    """A move that the rules refuse. Its text is the reason, fit to show the player."""


class Game(ABC, Generic[OptionsT]):
    """One game's position, and the rules that change it.

    It is deterministic: the same start and moves always give the same position. Whatever is
    random, such as the computer's shot, is written into the move.
    """

    json_forms: ClassVar[JsonForms[Any]]
    """What the store makes of this game's moves and options."""

    def __init__(self, start: Start[OptionsT]) -> None:
        self.start = start

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""

    @abstractmethod
    def take_back(self) -> None:
        """Undo the latest move that still stands."""

    @property
    def can_take_back(self) -> bool:
        """Whether the rules let the latest move be undone."""
        return True

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    @abstractmethod
    def progress(self) -> str:
        """A few words on how far it has come, for the home card and the history."""

    @abstractmethod
    def result(self, target: Target | None) -> Result:
        """How the finished game went, against the target if that is known yet."""

    def picture(self) -> str:
        """The finished game in a few characters that spoil nothing, if it has a way of its own."""
        return ""
