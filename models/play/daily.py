"""The daily games: one level for each game and date, the same for everyone."""

from collections.abc import Container
from datetime import date, timedelta
from typing import Any

from models.difficulty import Difficulty
from models.play.play import MOST_STARS
from models.play.record import Result, Start

DIFFICULTY = Difficulty.HARD
_PREFIX = "daily/"


def daily_id(day: date) -> str:
    """The permanent level id of a day's game, which is also its generator's seed."""
    return _PREFIX + day.isoformat()


def is_daily(start: Start[Any]) -> bool:
    """Whether this is some day's game."""
    return start.level_id.startswith(_PREFIX)


def streak(finished: Container[str], today: date) -> int:
    """How many days in a row have been finished. Today's game may still be to come."""
    last = today if daily_id(today) in finished else today - timedelta(1)
    days = 0
    while daily_id(last - timedelta(days)) in finished:
        days += 1
    return days


def boast(title: str, start: Start[Any], result: Result, days: int) -> str:
    """A short result to paste into a chat, which gives nothing of the level away."""
    parts = [result.summary]
    if result.stars:
        parts.insert(0, "★" * result.stars + "☆" * (MOST_STARS - result.stars))
    if result.hinted:
        parts.append("with a hint")
    if days > 1:
        parts.append(f"{days} days in a row")
    return f"Recess {title}, {start.level_id.removeprefix(_PREFIX)}\n" + " · ".join(parts)
