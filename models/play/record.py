"""A game is its start and its moves. These are the values that such a record is made of."""

from enum import Enum, auto
from typing import Generic, TypeVar

from models.named_tuple import NamedTuple

OptionsT = TypeVar("OptionsT")


class Move:
    """Something that a player does. Each kind of move in a game is a frozen dataclass of this."""


class Start(NamedTuple, Generic[OptionsT]):
    """Everything that a game begins from.

    ``level`` is the whole level in its clean file form, so a record needs no file or generator.
    ``level_id`` is permanent, keys the stars, and is empty for a player's own level.
    """

    game: str
    level: str
    title: str
    options: OptionsT
    level_id: str = ""

    @property
    def fingerprint(self) -> str:
        """The same for every copy of the level, whatever it is called."""
        from hashlib import sha256  # Here, as it would slow the first frame.

        return sha256(self.level.encode(errors="replace")).hexdigest()[:20]


class Target(NamedTuple):
    """The figure to meet, found by a solver: a par, or a best value. None means no solution."""

    value: float | None
    proven: bool = True
    wasted: float | None = None
    """In a game whose moves are graded: how many of them were wasted."""


class Aid(Enum):
    """What a player can do in any game, besides making a move."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()


Event = Move | Aid | Target
"""One thing that happened in a game."""


class Result(NamedTuple):
    """How a game ended.

    ``won`` is None when two people played each other. ``score`` is what the statistics chart,
    lower being better, and ``series`` names the line of the chart that it belongs to.
    ``stars`` is 0 in a game without stars, or until the target is known.
    """

    won: bool | None
    summary: str
    series: str = ""
    score: float | None = None
    stars: int = 0
    hinted: bool = False
    undid: bool = False
    accuracy: float | None = None
    """How well it was played, in per cent, in a game whose moves are graded."""
    wasted: float | None = None
    """How many shots better play would have saved, in such a game."""
