"""What the rest of the program asks of a game's controller."""

from typing import Any, Protocol

from controllers.frame import GameFrame
from controllers.puzzle.levels import Levels
from controllers.session import GameSession
from models.files.document import Reading


class GameController(Protocol):
    """Nothing inherits from this. A controller is built from these parts, and its own."""

    @property
    def session(self) -> GameSession[Any]:
        """The owner of the game in hand."""

    @property
    def frame(self) -> GameFrame:
        """The tools that every game has."""

    @property
    def levels(self) -> Levels | None:
        """The campaign and level sets, in a game that has them."""

    def enter(self, entrance: str = "") -> None:
        """Answer one of the spec's ``entrances`` or, for none, begin the usual game."""

    def open(self, reading: Reading[Any], title: str, shared: Any = None) -> None:
        """Begin a level that has been read from a file, or from a code with ``shared`` options."""
