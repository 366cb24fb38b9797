"""The sentences that several parts of the game share."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType

from models.rush.rules.campus import EXAM, extras, missing
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.words import listed, plural, tr

TOWARDS = MappingProxyType({"U": "up", "D": "down", "L": "left", "R": "right"})
"""Each direction as it stands inside a sentence."""


def actions(count: int) -> str:
    """For example ``7 actions``."""
    return plural(count, "{count} action", "{count} actions")


def target(value: float, *, exploring: bool) -> str:
    """The figure to meet, such as ``par 14``."""
    return f"target {value:.0f}" if exploring else f"par {value:.0f}"


def in_words(move: RushMove) -> str:
    """For example ``Go left`` or ``Pick up the pencil``."""
    match move:
        case Go(direction):
            return f"Go {TOWARDS[direction]}"
        case Take(item):
            return f"Pick up the {item}"
        case Drop(item):
            return f"Drop the {item}"


def the(items: Iterable[str]) -> str:
    """For example ``the paper and the pencil``."""
    return listed(f"the {item}" for item in items)


def advice(course: str, carried: Sequence[str]) -> str:
    """What is left to do for a student in this course's room with these things."""
    lacking = missing(carried)
    if lacking and course == EXAM:
        return f"Find {the(lacking)}, then come back to {EXAM}."
    if lacking:
        return f"Find {the(lacking)}, then get to {EXAM}."
    spare = [f"spare {item}" if carried.count(item) > 1 else item for item in extras(carried)]
    if course != EXAM and spare:
        return f"You have all four things. Get to {EXAM}, and drop {the(spare)} before the exam."
    if course != EXAM:
        return f"You have all four things. Get to {EXAM}."
    if spare:
        return f"Nothing extra is allowed in the exam: drop {the(spare)} first."
    return "You win! You reached the exam with all four things."


def score_in_words(score: float, mode: str) -> str:
    """A best score, as History tells of it. In Explore a player can be under the target."""
    count = abs(round(score))
    if score < 0:
        return plural(
            count,
            "{mode}, {count} action under par",
            "{mode}, {count} actions under par",
            mode=tr(mode),
        )
    if score > 0:
        return plural(
            count,
            "{mode}, {count} action over par",
            "{mode}, {count} actions over par",
            mode=tr(mode),
        )
    return tr("{mode}, no action wasted", mode=tr(mode))
