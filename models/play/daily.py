"""The daily games: levels for each game and date that are the same for everyone."""

from collections.abc import Container, Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from models.difficulty import Difficulty
from models.play.record import OptionsT, Start

WEEK = (
    Difficulty.EASY,
    Difficulty.EASY,
    Difficulty.MEDIUM,
    Difficulty.MEDIUM,
    Difficulty.HARD,
    Difficulty.HARD,
    Difficulty.EXPERT,
)
"""How hard the challenge is, from Monday to Sunday."""

_PLAIN, _CHALLENGE, _LATE = "daily/", "challenge/", "late/"


class Daily(NamedTuple):
    """One day's plain level or, in a game with twists, its challenge."""

    day: date
    challenge: bool = False

    @classmethod
    def of(cls, start: Start[Any]) -> "Daily | None":
        """The daily level that a game began from, if it is one."""
        kind, slash, day = start.level_id.removeprefix(_LATE).partition("/")
        if kind + slash not in (_PLAIN, _CHALLENGE):
            return None
        return cls(date.fromisoformat(day), kind + slash == _CHALLENGE)

    @property
    def id(self) -> str:
        """Its permanent level id, which is also its generator's seed."""
        return (_CHALLENGE if self.challenge else _PLAIN) + self.day.isoformat()

    @property
    def late_id(self) -> str:
        """The id under which it is played after its day, for stars but no streak."""
        return _LATE + self.id

    def id_as_of(self, today: date) -> str:
        """The id of a game of it that is begun today."""
        return self.late_id if self.day < today else self.id

    @property
    def difficulty(self) -> Difficulty:
        """What its generator is asked for."""
        return WEEK[self.day.weekday()] if self.challenge else Difficulty.HARD

    def title(self, *, twists: bool) -> str:
        """What it is called, in a game that has ``twists`` or not."""
        if self.challenge:
            return f"{self.difficulty.label} challenge · {self.day}"
        return f"Daily warm-up · {self.day}" if twists else f"Daily · {self.day}"

    def stars(self, awards: Mapping[str, int]) -> int | None:
        """The most that it has earned, on its day or later. None if it was never finished."""
        return max((awards[key] for key in (self.id, self.late_id) if key in awards), default=None)


def as_of(start: Start[OptionsT], today: date) -> Start[OptionsT]:
    """A start as it is begun today: the level of a past day then counts as late."""
    daily = Daily.of(start)
    return replace(start, level_id=daily.id_as_of(today)) if daily else start


def kept(finished: Container[str], day: date) -> bool:
    """Whether a day counts toward a streak: either of its levels does, if begun on that day."""
    return Daily(day).id in finished or Daily(day, challenge=True).id in finished


def streak(finished: Container[str], today: date) -> int:
    """How many days in a row have been kept. Today's game may still be to come."""
    last = today if kept(finished, today) else today - timedelta(1)
    days = 0
    while kept(finished, last - timedelta(days)):
        days += 1
    return days


def streak_in_words(finished: Container[str], today: date) -> str:
    """For example ``3-day streak``."""
    days = streak(finished, today)
    return f"{days}-day streak" if days else "no streak yet"
