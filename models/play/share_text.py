"""A result to paste into a chat. It tells players apart, and gives nothing of the level away."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from models.play.play import MOST_STARS, Play
from models.play.record import Aid, Event, Move, Result, Target
from models.words import plural

_SURE, _UNSURE, _LOST, _HINTED = "🟩", "🟨", "🟥", "💡"
_TENTHS = 10


class Effort(NamedTuple):
    """What went into a level over all the tries at it, and the streak that it belongs to."""

    tries: int = 0
    seconds: float = 0.0
    days: int = 0


def share_text(game: str, play: Play[Any], result: Result, effort: Effort) -> str:
    """A heading, the result, what it took, and a small picture."""
    outcome = [result.summary]
    if result.stars:
        outcome.insert(0, "★" * result.stars + "☆" * (MOST_STARS - result.stars))
    if result.accuracy is not None:
        outcome.append(f"{result.accuracy:.0f}% accuracy")
    took = [_clock(effort.seconds), plural(effort.tries, "first try", "{count} tries")]
    if undos := play.events.count(Aid.UNDO):
        took.append(plural(undos, "{count} undo", "{count} undos"))
    if result.hinted:
        took.append("with help")
    if effort.days > 1:
        took.append(f"{effort.days} days in a row")
    lines = [f"Recess {game} · {play.start.title}", " · ".join(outcome), " · ".join(took)]
    return "\n".join([*lines, play.game.picture() or _course_of(play.events)])


def _clock(seconds: float) -> str:
    """For example ``3 min 07 s``."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest:02} s" if minutes else f"{rest} s"


def _course_of(events: Sequence[Event]) -> str:
    """How surely each tenth of a game was played. Always ten marks, to hide the answer's length."""
    steps = [event for event in events if not isinstance(event, Target)]
    while steps[-1] is Aid.HINT:  # That of a review, which came after the game.
        steps.pop()
    starts = [len(steps) * tenth // _TENTHS for tenth in range(_TENTHS + 1)]
    return "".join(_mark(steps[start : max(end, start + 1)]) for start, end in pairwise(starts))


def _mark(events: Sequence[Event]) -> str:
    """A hint, or else whether none, some or most of these events were changes of mind."""
    if Aid.HINT in events:
        return _HINTED
    doubts = sum(e is Aid.UNDO or (isinstance(e, Move) and e.second_thought) for e in events)
    return _SURE if not doubts else _UNSURE if 2 * doubts <= len(events) else _LOST
