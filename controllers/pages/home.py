"""Keeps the home cards true to the store."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from models.play import daily
from models.play.campaign import Campaign
from models.play.daily import Daily
from views.pages.home import GameCard, HomePage, Standing


class HomeController:
    """Builds a card for each game, and brings them up to date whenever the page is shown."""

    def __init__(self, specs: Sequence[GameSpec[Any]], services: Services) -> None:
        self._services = services
        self.cards = {spec: _card_for(spec) for spec in specs}
        self._campaigns = {spec: Campaign(spec.campaign) for spec in specs if spec.campaign}
        self.page = HomePage(list(self.cards.values()))
        self.page.entered.connect(self.refresh)
        for spec, card in self.cards.items():
            card.set_aside.activated.connect(partial(self._set_aside, spec))

    def refresh(self) -> None:
        """Show how the player stands in each game."""
        for spec, card in self.cards.items():
            card.show_standing(self._standing(spec))

    def _set_aside(self, spec: GameSpec[Any]) -> None:
        if entry := self._services.store.to_continue(spec.name):
            self._services.store.take_off_continue(entry)
            self.cards[spec].play.setFocus()
            self.refresh()
            self._services.notify(f"“{entry.title}” is off Continue. History has it.", bad=False)

    def _standing(self, spec: GameSpec[Any]) -> Standing:
        stars, today = self._services.store.stars(spec.name), self._services.today()
        unfinished = self._services.store.to_continue(spec.name)
        lines = (unfinished.title, unfinished.progress) if unfinished else self._record(spec, stars)
        level = Daily(today, spec.has_twists)
        return Standing(
            *lines,
            can_continue=bool(unfinished),
            today=f"Daily: {level.difficulty.value}" if level.challenge else "Daily game",
            streak=daily.streak_in_words(stars, today),
            kept=daily.kept(stars, today),
            done=(level.id in stars, Daily(today).id in stars),
        )

    def _record(self, spec: GameSpec[Any], stars: Mapping[str, int]) -> tuple[str, str]:
        """Two lines for a game with nothing to continue: what Play begins, and the record."""
        if campaign := self._campaigns.get(spec):
            following = campaign.first_unwon(stars)
            if not any(stars.values()) and spec.invitation:
                return spec.invitation, campaign.tally(stars)
            return following.title if following else "A fresh level", campaign.tally(stars)
        finished = self._services.store.entries(game=spec.name, over=True, limit=1)
        return spec.invitation, f"Last: {finished[0].summary}" if finished else ""


def _card_for(spec: GameSpec[Any]) -> GameCard:
    card = GameCard(spec.name, spec.title, spec.tagline, spec.entrances, spec.paint_cover)
    card.warm_up.setVisible(spec.has_twists)
    return card
