"""What Battleship's page is handed to draw."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.advice.review import Grade, Verdict
from models.battleship.battle.sea import Sea
from models.battleship.battle.setup import Setup
from models.battleship.players.player import Persona
from models.battleship.players.record import Record
from models.battleship.rules import Cell, Shot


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


class Marks(NamedTuple):
    """What is drawn over a sea, besides its ships and shots."""

    chances: Chances | None = None
    sights: tuple[Cell, ...] = ()
    """The shots that are chosen for a salvo, or tried in the review."""
    graded: tuple[Cell, Grade] | None = None
    found: Cell | None = None
    """The better shot, if the player has found it in the review."""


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


SheetLine = tuple[Shot | None, Shot | None]
"""A line of the shot log: what each side fired, if anything."""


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
    two_people: bool
    """Whether both sides are played at this screen."""
    hits: tuple[int, int]
    log: Sequence[SheetLine]
    """Every shot, newest first."""
    controls: BattleControls
    curtain_words: str


class Lesson(NamedTuple):
    """What the coach says of one shot."""

    heading: str
    words: str
    grade: Grade | None = None
    unsolved: bool = False
    """Whether the player is yet to find the better shot."""


class CoachScene(NamedTuple):
    """The review of one side's shots. It fills in as the verdicts arrive."""

    title: str
    sea: FramedSea
    verdicts: Sequence[Verdict]
    shots: int
    at: int
    """The shot on show, from 0."""
    lesson: Lesson
    accuracy: float | None
    summary: str
    hiding: str
    other_player: str
    """The name of a second person at the screen, whose shots can be reviewed too."""
