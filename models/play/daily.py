"""The daily games: one level for each game and date, the same for everyone."""

from collections.abc import Container, Mapping
from datetime import date, timedelta
from enum import Enum
from typing import NamedTuple

from models.difficulty import Difficulty
from models.play.record import OptionsT, Start
from models.words import plural, tr

WEEK = (
    Difficulty.EASY,
    Difficulty.EASY,
    Difficulty.MEDIUM,
    Difficulty.MEDIUM,
    Difficulty.HARD,
    Difficulty.HARD,
    Difficulty.EXPERT,
)
"""How hard a daily puzzle is, from Monday to Sunday."""

_LATE = "late/"


class DailyKind(Enum):
    """How a daily level's id begins. A new generator gets a new kind, and old days stay."""

    PLAIN = "daily"
    CHALLENGE = "challenge"
    SHAPES = "shapes"
    SOLITAIRE = "solitaire"


class Daily(NamedTuple):
    """One day's level."""

    day: date
    kind: DailyKind

    @classmethod
    def of(cls, level_id: str) -> "Daily | None":
        """The daily level that has this id, on time or late, if it is one."""
        kind, _, day = level_id.removeprefix(_LATE).partition("/")
        try:
            return cls(date.fromisoformat(day), DailyKind(kind))
        except ValueError:
            return None

    @property
    def id(self) -> str:
        """Its permanent level id, which is also its generator's seed."""
        return f"{self.kind.value}/{self.day.isoformat()}"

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
        return Difficulty.HARD if self.kind is DailyKind.PLAIN else WEEK[self.day.weekday()]

    @property
    def title(self) -> str:
        """What a game of it is called."""
        if self.kind is DailyKind.PLAIN:
            return tr("Daily · {day}", day=self.day)
        return tr("Daily · {day} · {difficulty}", day=self.day, difficulty=self.difficulty.label)


class DailySeries(NamedTuple):
    """Which game's generator makes the daily levels, from some day on."""

    game: str
    kind: DailyKind
    variety: str = "plain"
    since: date = date.min


class Schedule:
    """The series behind one Today button, oldest first. They share a calendar and a streak."""

    def __init__(self, *series: DailySeries) -> None:
        self._series = series
        self.games = tuple({each.game: None for each in series})

    def on(self, day: date) -> DailySeries:
        """The series that a day belongs to."""
        return next(each for each in reversed(self._series) if each.since <= day)


def as_of(start: Start[OptionsT], today: date) -> Start[OptionsT]:
    """A start as it is begun today: the level of a past day then counts as late."""
    daily = Daily.of(start.level_id)
    return start._replace(level_id=daily.id_as_of(today)) if daily else start


def stars_on(awards: Mapping[str, int], day: date) -> int | None:
    """The most that a day's level has earned, on time or later. None if it has no award."""
    levels = [Daily(day, kind) for kind in DailyKind]
    keys = (key for level in levels for key in (level.id, level.late_id))
    return max((awards[key] for key in keys if key in awards), default=None)


def kept(awards: Container[str], day: date) -> bool:
    """Whether a day counts toward a streak: its level has an award, and was begun on that day."""
    return any(Daily(day, kind).id in awards for kind in DailyKind)


def streak(awards: Container[str], today: date) -> int:
    """How many days in a row have been kept. Today's game may still be to come."""
    last = today if kept(awards, today) else today - timedelta(1)
    days = 0
    while kept(awards, last - timedelta(days)):
        days += 1
    return days


def streak_in_words(days: int) -> str:
    """For example ``3-day streak``, or nothing for none."""
    return plural(days, "{count}-day streak", "{count}-day streak") if days else ""
