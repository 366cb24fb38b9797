"""What Battleship's page is handed to draw."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.advice.lessons import Topic
from models.battleship.advice.review import Grade, Verdict
from models.battleship.battle.sea import Sea
from models.battleship.battle.setup import Duel, Setup
from models.battleship.players.player import Persona
from models.battleship.players.record import Record
from models.battleship.rules import Cell, Shot


class Stage(Enum):
    """What the page is being used for."""

    CURTAIN = auto()
    """Nothing is on show, while the computer is passed to the other player."""
    PLAY = auto()
    REPLAY = auto()


class Chances(NamedTuple):
    """Odds to draw on the untried cells, and the cells to mark as best."""

    by_cell: Mapping[Cell, float]
    best: tuple[Cell, ...]


class Marks(NamedTuple):
    """What is drawn over a sea, besides its ships and shots."""

    chances: Chances | None = None
    sights: tuple[Cell, ...] = ()
    """The shots that are chosen for a salvo, or tried in the review."""
    graded: tuple[Cell, Grade] | None = None
    found: Cell | None = None
    """The right cell, if the player has found one in a review or a lesson."""
    chequered: bool = False


NO_MARKS = Marks()


class FramedSea(NamedTuple):
    """A side's sea, with the words above and below it."""

    side: int
    heading: str
    sea: Sea
    caption: str
    marks: Marks = NO_MARKS


class BattleControls(NamedTuple):
    """What the player who is looking can do now."""

    place: bool
    fleet_complete: bool
    fire: bool
    salvo: int
    """How many shots are to be chosen before they are fired. 0 if a click fires."""
    hand_over: bool
    hide_both: bool
    show_fleets: bool
    change_options: bool
    own_layout: bool
    """Whether the enemy is a file or a code, which settles the board and rules a friend out."""


class SheetLine(NamedTuple):
    """A line of the shot log: its turn, and what each side fired, if anything."""

    turn: int
    shots: tuple[Shot | None, Shot | None]


class BattleScene(NamedTuple):
    """All of the page, but for the status line and the review."""

    stage: Stage
    setup: Setup
    own: FramedSea
    enemy: FramedSea
    mirrored: bool
    """Whether the enemy's sea is on the left."""
    rival: Persona
    record: str
    """How the player has fared against that rival."""
    records: Mapping[str, Record]
    personas: Sequence[Persona]
    duel: Duel | None
    """If both sides are played at this screen: by whom, and the score."""
    hits: tuple[int, int]
    log: Sequence[SheetLine]
    """Every shot, newest first."""
    controls: BattleControls
    curtain_words: str


class ShotRemark(NamedTuple):
    """What the coach says of one shot."""

    heading: str
    words: str
    grade: Grade | None = None
    unsolved: bool = False
    """Whether the player is yet to find the better shot."""


class GameFindings(NamedTuple):
    """What the coach says of a whole game."""

    wasted: float | None
    lines: tuple[str, str, str]
    """Searching, finishing and luck."""
    result: str = ""
    advice: str = ""
    topic: Topic | None = None
    """The lesson that fits."""
    moments: Sequence[int] = ()
    """The places of the costliest volleys."""


class CoachScene(NamedTuple):
    """The review of one side's shots or salvos. It fills in as they are graded."""

    title: str
    sea: FramedSea
    verdicts: Sequence[Verdict]
    volleys: int
    salvo: bool
    at: int
    """The volley on show, from 0."""
    remark: ShotRemark
    findings: GameFindings
    hiding: str
    other_player: str
    """The name of a second person at the screen, whose shots can be reviewed too."""
