"""A game is its start and its moves. These are the values that such a record is made of."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

Move = tuple[Any, ...]
"""A verb and its arguments, all plain JSON: ``("take", "pencil")``.

A move is stored as a JSON array, so tuples inside it come back as lists.
"""


class Start(NamedTuple):
    """Everything that a game begins from.

    ``level`` is the whole level in its clean file form, so a record needs no file or generator.
    ``level_id`` is permanent, keys the stars, and is empty for a player's own level.
    """

    game: str
    level: str
    title: str
    level_id: str = ""
    options: Mapping[str, Any] = MappingProxyType({})


class Target(NamedTuple):
    """The figure to meet, found by a solver: a par, or a best value. None means no solution."""

    value: float | None
    proven: bool = True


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
