"""What Battleship's page is handed to draw."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.rules import Cell, Shot
from models.battleship.sea import Sea
from models.battleship.setup import Setup


class Stage(Enum):
    """What the page is being used for."""

    CURTAIN = auto()
    """Nothing is on show, while the computer is passed to the other player."""
    PLAY = auto()
    REPLAY = auto()
    REVIEW = auto()


class Chances(NamedTuple):
    """Odds to draw on the untried cells, and the cells to mark as best."""

    by_cell: Mapping[Cell, float]
    best: tuple[Cell, ...]


class FramedSea(NamedTuple):
    """A sea, with the words above and below it."""

    heading: str
    sea: Sea
    caption: str


class BattleControls(NamedTuple):
    """What the player who is looking can do now."""

    place: bool
    fleet_complete: bool
    fire: bool
    hand_over: bool
    change_options: bool
    choose_friend: bool


class BattleScene(NamedTuple):
    """All of the page, but for the status line and the review's panel."""

    stage: Stage
    setup: Setup
    own: FramedSea
    enemy: FramedSea
    chances: Chances | None
    log: tuple[tuple[str, Shot], ...]
    """Every shot, with the icon of who fired it."""
    controls: BattleControls
    curtain_words: str
