"""A game's daily levels: going to that of a day, the calendar, and the streak."""

from datetime import date
from functools import cached_property
from typing import Any

from controllers.session import GameSession
from models.play import daily
from models.play.daily import Daily
from models.play.play import Play
from models.play.share_text import Effort
from models.words import tr
from views.pages.calendar import CHALLENGE, CalendarPage, DayRecord


class Dailies:
    """The daily side of one game."""

    def __init__(self, session: GameSession[Any]) -> None:
        self._session = session
        self._spec = session.spec
        self._services = session.services
        self._store = session.services.store
        session.ended.connect(self._praise)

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
        if not (latest and self._session.resume(latest[0].id)):
            title = level.title(twists=self._spec.has_twists)
            start_of = self._session.game_class.start_of
            self._session.generate(
                lambda: start_of(self._spec.name, self._spec.daily_level(level), title, level.id)
            )

    def effort(self, play: Play[Any]) -> Effort:
        """What a result took: every stored try at a daily level, or else the tries in a row."""
        level = Daily.of(play.start)
        if level is None:
            return Effort(play.tries, play.earlier_seconds + play.seconds)
        others = [
            entry.seconds
            for level_id in (level.id, level.late_id)
            for entry in self._store.entries(game=self._spec.name, level_id=level_id)
            if entry.id != play.id
        ]
        days = self._streak(level) if play.start.level_id == level.id else 0
        return Effort(len(others) + play.endings, sum(others) + play.seconds, days)

    def show_calendar(self) -> None:
        """Go to this month's page."""
        self._calendar.month = self._services.today()
        self._services.window.show_page(self._calendar)

    @cached_property
    def _calendar(self) -> CalendarPage:
        page = CalendarPage(tr(self._spec.title), twists=self._spec.has_twists)
        page.picked.connect(lambda day: self.play(Daily(day, self._challenge)))
        page.month_wanted.connect(self._show_month)
        page.entered.connect(lambda: self._show_month(page.month))
        page.kind.chosen.connect(lambda _: self._show_month(page.month))
        return page

    @property
    def _challenge(self) -> bool:
        """Whether the challenges are on show, rather than the plain levels."""
        return self._spec.has_twists and self._calendar.kind.value == CHALLENGE

    def _show_month(self, within: date) -> None:
        page = self._calendar
        awards = self._store.stars(self._spec.name)
        today = self._services.today()

        def record_of(day: date) -> DayRecord:
            return DayRecord(Daily(day, self._challenge).stars(awards), daily.kept(awards, day))

        levels = [difficulty.label for difficulty in daily.WEEK] if self._challenge else []
        page.show_month(within, today, record_of, levels)
        page.subtitle.setText(
            tr("Calendar · {streak}", streak=daily.streak_in_words(awards, today))
        )
        page.status.say(
            tr("Pick a day. A flame marks one played on time: a past day adds no streak.")
        )

    def _praise(self) -> None:
        """At the end of one of today's games, say how long the streak now is."""
        level = Daily.of(self._session.start)
        if level and level.day == self._services.today():
            days = self._streak(level)
            message = tr("Days in a row: {days}. There are new levels tomorrow.", days=days)
            self._services.notify(message, bad=False)

    def _streak(self, level: Daily) -> int:
        return daily.streak(self._store.stars(self._spec.name), level.day)
