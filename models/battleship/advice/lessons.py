"""Six short lessons. An answer is judged by the odds, as in a review, so any right one will do."""

from enum import Enum
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple

from models.battleship.advice.bad_habits import BadHabit, HabitCost
from models.battleship.advice.clues import Clues
from models.battleship.advice.review import MISTAKE
from models.battleship.advice.waste import scale_for
from models.battleship.rules import USUAL, Cell, Rules, Shot
from models.words import tr_noop


class Topic(Enum):
    """What a lesson is about."""

    HIT = "hit"
    LINE = "line"
    ROOM = "room"
    CHEQUERBOARD = "chequerboard"
    LAST_SHIP = "last_ship"
    HIDING = "hiding"


class SetPosition(NamedTuple):
    """A set position, and what to look for in it."""

    task: str
    lengths: tuple[int, ...]
    sea: str
    """Rows, with spaces between: ``o`` is a miss and ``x`` a hit. A digit is a sinking shot."""
    chequered: bool = False

    def clues(self) -> Clues:
        """The position."""
        rows = self.sea.split()
        shots = [
            Shot(Cell(row, col), mark != "o", int(mark) if mark.isdigit() else None)
            for row, line in enumerate(rows)
            for col, mark in enumerate(line)
            if mark != "."
        ]
        return Clues(shots, Rules(size=len(rows), lengths=self.lengths))


class Lesson(NamedTuple):
    """An idea, and the positions that teach it."""

    title: str
    idea: str
    exercises: tuple[SetPosition, ...]


def right_answers(topic: Topic, clues: Clues) -> list[Cell]:
    """The cells that a review would call good; or in hiding, those that are searched late."""
    chances = clues.chances
    if topic is Topic.HIDING:
        mean = fmean(chances.values())
        return [cell for cell in chances if chances[cell] < mean]
    scale = scale_for(USUAL)
    return [cell for cell in chances if scale.waste(chances[cell], clues.best) < MISTAKE]


def topic_for(cost: HabitCost) -> Topic:
    """The lesson that cures a habit."""
    if cost.habit in (BadHabit.LEAVING, BadHabit.DIAGONALS):
        return Topic.HIT
    if cost.habit is BadHabit.RINGING:
        return Topic.LINE
    if cost.on_last_ship:
        return Topic.LAST_SHIP
    return Topic.CHEQUERBOARD if cost.habit is BadHabit.BESIDE_MISSES else Topic.ROOM


LESSONS = MappingProxyType(
    {
        Topic.HIT: Lesson(
            tr_noop("Follow a hit"),
            tr_noop(
                "Ships lie straight, so the rest is above, below or beside the hit, and never at a "
                "corner. Try the side with the most room."
            ),
            (
                SetPosition(
                    tr_noop("You have hit a ship 2 long. Where could its other half be?"),
                    (2,),
                    "...... .o.... ...x.. ...... .o..o. ......",
                ),
                SetPosition(
                    tr_noop("This hit is on a ship of 4. Which way has it room?"),
                    (4,),
                    "...... ...... o..xo. ...... .o.... ....o.",
                ),
            ),
        ),
        Topic.LINE: Lesson(
            tr_noop("Follow a line"),
            tr_noop(
                "Two hits side by side are usually one ship. Fire at an end of their line, and "
                "not round them."
            ),
            (
                SetPosition(
                    tr_noop("Two hits, and nothing has sunk. Carry on."),
                    (4, 2),
                    ".....o.. ........ ........ ...xx... ........ .o...... ......o. ........",
                ),
                SetPosition(
                    tr_noop(
                        "The line has run into a miss, and nothing has sunk. Where is the rest?"
                    ),
                    (5, 2),
                    "........ o....... ........ ....x... ....x... .o..x... ....o... ........",
                ),
                SetPosition(
                    tr_noop("Misses close both ends, so these hits are on two ships. Fire at one."),
                    (3, 2),
                    "...... ....o. .oxxo. ...... o..... ...o..",
                ),
            ),
        ),
        Topic.ROOM: Lesson(
            tr_noop("Room for the ship"),
            tr_noop(
                "A cell is as good as the number of ways in which a ship can lie across it. "
                "Misses, wrecks and the rim all take ways away."
            ),
            (
                SetPosition(
                    tr_noop("Only the ship of 5 is left. Fire where it has room."),
                    (5, 2),
                    "x2.o.. ..o... o..... .o...o ....o. ..o...",
                ),
                SetPosition(
                    tr_noop("The sea is empty. Open fire where the ships have most room."),
                    (4, 3),
                    " ".join(["........"] * 8),
                ),
            ),
        ),
        Topic.CHEQUERBOARD: Lesson(
            tr_noop("The chequerboard"),
            tr_noop(
                "Every ship of 2 or more covers both colours of a chequerboard, so one colour "
                "finds them all. On the usual board that saves 7 shots or more over searching at "
                "random."
            ),
            (
                SetPosition(
                    tr_noop("Your misses are all on one colour. Keep to it."),
                    (2,),
                    "o.o.o... .o...o.o o...o.o. .o.o...o o.o.o.o. ...o...o o.o...o. .o.o.o.o",
                    chequered=True,
                ),
                SetPosition(
                    tr_noop(
                        "For a ship of 3, every third diagonal is enough. Carry this search on."
                    ),
                    (3,),
                    ".o..o..o o..o..o. ........ .o..o..o o..o..o. ........ .o..o..o o..o..o.",
                ),
            ),
        ),
        Topic.LAST_SHIP: Lesson(
            tr_noop("The last small ship"),
            tr_noop(
                "The last ship takes the longest to find. Skip the gaps that are too small for "
                "it, and fire where most of its places cross."
            ),
            (
                SetPosition(
                    tr_noop("Only the ship of 2 is left. Which shot tries most of its places?"),
                    (4, 2),
                    ".oxxx4o. o.ooo.o. .o.o...o o...o.o. .o.o.o.o oo.oo..o ..o..oo. o.oo.o..",
                ),
                SetPosition(
                    tr_noop("Now it is a ship of 3, and gaps of 2 are safe to skip."),
                    (3, 2),
                    "..o..o.. oo.oo.o. x2o.o.o. o......o ..o.o.o. oo..o.o. ...o.o.o .o.o...o",
                ),
            ),
        ),
        Topic.HIDING: Lesson(
            tr_noop("Hiding"),
            tr_noop(
                "A good player searches the middle first, and finds your smallest ship last. So "
                "that one belongs out of the way. But vary it: the Admiral learns your habits."
            ),
            (
                SetPosition(
                    tr_noop("Pick a cell for your ship of 2 that a good player would try late."),
                    (2,),
                    "...... ...... ...... ...... ...... ......",
                ),
                SetPosition(
                    tr_noop(
                        "The enemy has hit one ship, and will fire round it. Where would another "
                        "be safer?"
                    ),
                    (3, 2),
                    "...... ...... ..x... ...... ...... ......",
                ),
            ),
        ),
    }
)
