"""Keeps the home cards true to the store."""

from collections.abc import Mapping, Sequence
from typing import Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from models.play import daily
from models.play.campaign import Campaign
from views.pages.home import GameCard, HomePage, Standing


class HomeController:
    """Builds a card for each game, and brings them up to date whenever the page is shown."""

    def __init__(self, specs: Sequence[GameSpec[Any]], services: Services) -> None:
        """Build the page."""
        self._services = services
        self.cards = {spec: _card_for(spec) for spec in specs}
        self._campaigns = {spec: Campaign(spec.campaign) for spec in specs if spec.campaign}
        self.page = HomePage(list(self.cards.values()))
        self.page.entered.connect(self.refresh)

    def refresh(self) -> None:
        """Show how the player stands in each game."""
        for spec, card in self.cards.items():
            card.show_standing(self._standing(spec))

    def _standing(self, spec: GameSpec[Any]) -> Standing:
        """How the player stands in one game."""
        stars = self._services.store.stars(spec.name)
        unfinished = self._services.store.to_continue(spec.name)
        lines = (unfinished.title, unfinished.progress) if unfinished else self._record(spec, stars)
        today = self._services.today()
        done, days = daily.daily_id(today) in stars, daily.streak(stars, today)
        state = "Daily game: done" if done else "Daily game: to play"
        return Standing(
            *lines, f"{state} · {days}-day streak" if days else state, bool(unfinished), done
        )

    def _record(self, spec: GameSpec[Any], stars: Mapping[str, int]) -> tuple[str, str]:
        """Two lines for a game with nothing to continue."""
        if campaign := self._campaigns.get(spec):
            following = campaign.first_unwon(stars)
            return campaign.tally(stars), f"Next: {following.title}" if stars and following else ""
        finished = self._services.store.entries(game=spec.name, over=True, limit=1)
        return spec.invitation, f"Last: {finished[0].summary}" if finished else ""


def _card_for(spec: GameSpec[Any]) -> GameCard:
    """A game's card."""
    return GameCard(spec.name, spec.title, spec.tagline, spec.entrances, spec.paint_cover)
