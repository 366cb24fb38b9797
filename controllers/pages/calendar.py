"""Shows which days of a game have been won."""

from datetime import date
from typing import Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from models.play import daily
from models.words import tr
from views.pages.calendar import CalendarPage, DayRecord


class CalendarController:
    """Runs one game's calendar."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self._schedule = spec.dailies
        self._services = services
        self.page = page = CalendarPage(tr(spec.title))
        page.month_wanted.connect(self._show_month)
        page.entered.connect(lambda: self._show_month(page.month))

    def show(self) -> None:
        """Go to this month."""
        self.page.month = self._services.today()
        self._services.window.show_page(self.page)

    def _show_month(self, within: date) -> None:
        awards = self._services.store.stars(*self._schedule.games)
        today = self._services.today()

        def record_of(day: date) -> DayRecord:
            return DayRecord(daily.stars_on(awards, day), daily.kept(awards, day))

        rising = self._schedule.on(within.replace(day=1)).kind is not daily.DailyKind.PLAIN
        levels = [difficulty.label for difficulty in daily.WEEK] if rising else []
        self.page.show_month(within, today, record_of, levels)
        streak = daily.streak_in_words(daily.streak(awards, today))
        self.page.subtitle.setText(" · ".join(filter(None, [tr("Calendar"), streak])))
        self.page.status.say(
            tr("Pick a day to play it. Win on the day to add a flame to your streak.")
        )
