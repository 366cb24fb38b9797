"""A game's daily levels: going to that of a day, and what counts over all the tries at it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from controllers.game_spec import GameSpec
from controllers.pages.calendar import CalendarController
from controllers.services import Services
from models.play import daily
from models.play.daily import Daily
from models.play.play import Play
from models.play.share_text import Effort
from models.store.settings import hinted


class Dailies:
    """The daily side of one game."""

    def __init__(
        self,
        spec: GameSpec[Any],
        services: Services,
        resume: Callable[[str], bool],
        begin: Callable[[Daily], None],
    ) -> None:
        """Go on with a stored game by ``resume``, and ``begin`` a level that has none."""
        self._spec, self._services, self._store = spec, services, services.store
        self._resume, self._begin = resume, begin

    def play_today(self) -> None:
        """Go to today's challenge or, in a game that has none, today's game."""
        self.play(Daily(self._services.today(), self._spec.has_twists))

    def warm_up(self) -> None:
        """Go to today's plain level."""
        self.play(Daily(self._services.today()))

    def play(self, level: Daily) -> None:
        """Go to a day's game where it was left. One that was finished on a past day begins anew."""
        on_time = self._store.entries(game=self._spec.name, level_id=level.id, limit=1)
        level_id = level.id_as_of(self._services.today())
        latest = [entry for entry in on_time if not entry.over] or self._store.entries(
            game=self._spec.name, level_id=level_id, limit=1
        )
        if not (latest and self._resume(latest[0].id)):
            self._begin(level)

    def show_calendar(self) -> None:
        """Go to the page of all the days."""
        self._calendar.show()

    @cached_property
    def _calendar(self) -> CalendarController:
        return CalendarController(self._spec, self._services, self.play)

    def count_hints(self, play: Play[Any]) -> None:
        """A hint in any try at a daily game counts in all, even if that try is not kept."""
        if level := Daily.of(play.start):
            flag = hinted(self._spec.name, level.id)
            if self._store.setting(*flag) and not play.game.over:
                play.note_hint()
                self._store.save(play)
            elif play.hinted and not self._store.setting(*flag):
                self._store.remember(flag.key, True)

    def effort(self, play: Play[Any], earlier: Effort) -> Effort:
        """What a result took: every stored try at a daily level, or this and ``earlier`` ones."""
        level = Daily.of(play.start)
        if level is None:
            return earlier.and_then(play)
        others = [
            entry.seconds
            for level_id in (level.id, level.late_id)
            for entry in self._store.entries(game=self._spec.name, level_id=level_id)
            if entry.id != play.id
        ]
        days = self._streak(level) if play.start.level_id == level.id else 0
        return Effort(len(others), sum(others), days).and_then(play)

    def praise(self, play: Play[Any]) -> None:
        """At the end of one of today's games, say how long the streak now is."""
        level = Daily.of(play.start)
        if level and level.day == self._services.today():
            message = f"Days in a row: {self._streak(level)}. There are new levels tomorrow."
            self._services.notify(message, bad=False)

    def _streak(self, level: Daily) -> int:
        """How many days in a row have been kept, up to that of a level."""
        return daily.streak(self._store.stars(self._spec.name), level.day)
