"""A result to paste into a chat. It tells players apart, and gives nothing of the level away."""

from typing import Any, NamedTuple

from models.play.play import MOST_STARS, Play
from models.play.record import Aid, Result
from models.words import plural, tr


class Effort(NamedTuple):
    """What went into a level over all the tries at it, and the streak that it belongs to."""

    tries: int = 0
    seconds: float = 0.0
    days: int = 0


def share_text(game: str, play: Play[Any], result: Result, effort: Effort) -> str:
    """A heading, the result, what it took, and any picture."""
    outcome = [result.summary]
    if result.stars:
        outcome.insert(0, "★" * result.stars + "☆" * (MOST_STARS - result.stars))
    if result.won is False:
        outcome.insert(0, "❌")
    if result.wasted is not None:
        outcome.append(tr("{wasted:.1f} shots wasted", wasted=result.wasted))
    tries = plural(effort.tries, "{count} try", "{count} tries")
    took = [_clock(effort.seconds), tr("first try") if effort.tries == 1 else tries]
    if undos := play.events.count(Aid.UNDO):
        took.append(plural(undos, "{count} undo", "{count} undos"))
    if result.hinted:
        took.append(tr("with help"))
    if effort.days > 1:
        took.append(plural(effort.days, "{count} day in a row", "{count} days in a row"))
    lines = [f"Recess {game} · {play.start.title}", " · ".join(outcome), " · ".join(took)]
    return "\n".join([*lines, *play.game.picture().splitlines()])


def _clock(seconds: float) -> str:
    """For example ``3 min 07 s``."""
    minutes, rest = divmod(round(seconds), 60)
    return (
        tr("{minutes} min {rest:02} s", minutes=minutes, rest=rest)
        if minutes
        else tr("{rest} s", rest=rest)
    )
