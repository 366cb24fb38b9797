"""Keeps the home cards true to the store."""

from collections.abc import Mapping

from assets import asset_folder
from controllers.kind import Kind
from controllers.suite import Suite
from models import daily
from models.campaign import Campaign
from views.home import GameCard, HomePage, Standing


class HomeController:
    """Builds a card for each game, and brings them up to date whenever the page is shown."""

    def __init__(self, suite: Suite) -> None:
        """Build the page."""
        self._suite = suite
        self.cards = {kind: _card_for(kind) for kind in suite.kinds}
        self._campaigns = {
            kind: Campaign.read(kind.name, kind.level_noun, asset_folder(kind.name))
            for kind in suite.kinds
            if kind.level_noun
        }
        self.page = HomePage(list(self.cards.values()))
        self.page.entered.connect(self.refresh)

    def refresh(self) -> None:
        """Show how the player stands in each game."""
        for kind, card in self.cards.items():
            card.show_standing(self._standing(kind))

    def _standing(self, kind: Kind) -> Standing:
        """How the player stands in one game."""
        store = self._suite.store
        stars = store.stars(kind.name)
        unfinished = store.to_continue(kind.name)
        if unfinished:
            progress = unfinished.progress
        elif kind in self._campaigns:
            progress = self._campaigns[kind].tally(stars)
        elif finished := store.entries(game=kind.name, over=True, limit=1):
            progress = finished[0].summary
        else:
            progress = " or ".join(kind.choices) + "?"
        done = daily.daily_id(self._suite.today()) in stars
        return Standing(progress, self._daily_line(stars, done=done), bool(unfinished), done)

    def _daily_line(self, stars: Mapping[str, int], *, done: bool) -> str:
        """A line on today's game and the streak."""
        days = daily.streak(stars, self._suite.today())
        line = "Today's is done" if done else "Today's is waiting"
        return f"{line} · {days}-day streak" if days else line


def _card_for(kind: Kind) -> GameCard:
    """A game's card."""
    cover = kind.part("views", "cover").paint_cover
    return GameCard(kind.name, kind.title, kind.tagline, kind.choices, cover)
