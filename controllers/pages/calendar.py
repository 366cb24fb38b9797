"""Shows which days of a game have been played, and opens any of them."""

from collections.abc import Callable
from datetime import date
from typing import Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from models.play import daily
from models.play.daily import Daily
from views.pages.calendar import CHALLENGE, CalendarPage, DayRecord


class CalendarController:
    """Runs one game's calendar."""

    def __init__(
        self, spec: GameSpec[Any], services: Services, play: Callable[[Daily], None]
    ) -> None:
        """Hand the level that is picked to ``play``."""
        self._spec, self._services = spec, services
        self.page = page = CalendarPage(spec.title, twists=spec.has_twists)
        page.picked.connect(lambda day: play(Daily(day, self._challenge)))
        page.month_wanted.connect(self._show_month)
        page.entered.connect(lambda: self._show_month(page.month))
        page.kind.chosen.connect(lambda _: self._show_month(page.month))

    def show(self) -> None:
        """Go to this month."""
        self.page.month = self._services.today()
        self._services.window.show_page(self.page)

    @property
    def _challenge(self) -> bool:
        """Whether the challenges are on show, rather than the plain levels."""
        return self._spec.has_twists and self.page.kind.value == CHALLENGE

    def _show_month(self, within: date) -> None:
        awards, today = self._services.store.stars(self._spec.name), self._services.today()

        def record_of(day: date) -> DayRecord:
            return DayRecord(Daily(day, self._challenge).stars(awards), daily.kept(awards, day))

        levels = [difficulty.label for difficulty in daily.WEEK] if self._challenge else []
        self.page.show_month(within, today, record_of, levels)
        self.page.subtitle.setText(f"Calendar · {daily.streak_in_words(awards, today)}")
        self.page.status.say(
            "Pick a day. A flame marks one played on time: a past day adds no streak."
        )
