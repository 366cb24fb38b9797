"""What the shared layer needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic

from models.play.daily import Daily
from models.play.json_forms import JsonForms
from models.play.record import Move, OptionsT, Result, Start, Target
from models.words import tr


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

    @classmethod
    def start_of(cls, game: str, level: str, title: str, level_id: str = "") -> Start[OptionsT]:
        """The start for a level that comes with no options, such as the day's."""
        return Start(game, level, title, cls.json_forms.read_options({}), level_id)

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

    @property
    def is_graded(self) -> bool:
        """Whether its moves are judged after the end, which gives it its target."""
        return False

    @property
    def twists(self) -> Iterable[str]:
        """The twists that its level has, by their keys in the help text."""
        return ()

    @property
    def title_of_copy(self) -> str:
        """What the level is called in a code, say. A copy must not pass for the day's game."""
        title = self.start.title
        return tr("Copy of {title}", title=title) if Daily.of(self.start.level_id) else title

    def picture(self) -> str:
        """The finished game in a few characters that spoil nothing, if it has a way of its own."""
        return ""
