"""A game's daily levels: going to that of a day, and what counts over all the tries at it."""

from datetime import date
from typing import Any

from controllers.session import GameSession
from models.play import daily
from models.play.daily import Daily
from models.play.play import Play
from models.play.record import Result, Start
from models.play.share_text import Effort
from models.store.settings import deleted_tries
from models.words import tr


class Dailies:
    """The daily side of one game."""

    def __init__(self, session: GameSession[Any]) -> None:
        self._session = session
        self._spec = session.spec
        self._services = session.services
        self._store = session.services.store
        session.ended.connect(self._praise)
        session.scored.connect(self._praise_late)

    def play(self, day: date) -> None:
        """Go to a day's game where it was left. One that was finished on a past day begins anew."""
        spec = self._spec
        series = spec.dailies.on(day)
        level = Daily(day, series.kind)
        on_time = self._store.entries(game=spec.name, level_id=level.id, limit=1)
        latest = [entry for entry in on_time if not entry.over] or self._store.entries(
            game=spec.name, level_id=level.id_as_of(self._services.today()), limit=1
        )

        def make_start() -> Start[Any]:
            text = spec.generate(level.difficulty, level.id, series.variety)
            return spec.load_game().start_of(spec.name, text, level.title, level.id)

        if not (latest and self._session.resume(latest[0].id)):
            self._session.generate(make_start)

    def show_calendar(self) -> None:
        """Go to this month's page."""
        self._services.window.calendar_wanted.emit(self._spec.name)

    def effort(self, play: Play[Any]) -> Effort:
        """What a result took: every try at a daily level, or else the tries in a row."""
        level = Daily.of(play.start.level_id)
        if level is None:
            return Effort(play.tries, play.earlier_seconds + play.seconds)
        others = self._store.setting(*deleted_tries(self._spec.name, level.id)) | {
            entry.id: entry.seconds
            for level_id in (level.id, level.late_id)
            for entry in self._store.entries(game=self._spec.name, level_id=level_id)
        }
        others.pop(play.id, None)
        days = self._streak(level) if play.start.level_id == level.id else 0
        return Effort(len(others) + play.endings, sum(others.values()) + play.seconds, days)

    def _praise(self, result: Result) -> None:
        """When today's game is won, say how long the streak now is."""
        level = Daily.of(self._session.start.level_id)
        if result.won and level and level.day == self._services.today():
            days = self._streak(level)
            message = tr("Days in a row: {days}. There is a new game tomorrow.", days=days)
            self._services.praise(message)

    def _praise_late(self, play: Play[Any]) -> None:
        """A win may be known only once the level is solved."""
        waited = play.result and play.game.result(None).won is None
        if waited and play.result and self._session.on_show and play is self._session.play:
            self._praise(play.result)

    def _streak(self, level: Daily) -> int:
        return daily.streak(self._store.stars(*self._spec.dailies.games), level.day)
