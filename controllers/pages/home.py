"""Keeps the home cards true to the store."""

from collections.abc import Mapping

from assets import asset_folder
from controllers.game_spec import Kind
from controllers.services import Suite
from models.play import daily
from models.play.campaign import Campaign
from views.pages.home import GameCard, HomePage, Standing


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
        stars = self._suite.store.stars(kind.name)
        unfinished = self._suite.store.to_continue(kind.name)
        lines = (unfinished.title, unfinished.progress) if unfinished else self._record(kind, stars)
        today = self._suite.today()
        done, days = daily.daily_id(today) in stars, daily.streak(stars, today)
        state = f"Daily game: {'done' if done else 'to play'}"
        return Standing(
            *lines, f"{state} · {days}-day streak" if days else state, bool(unfinished), done
        )

    def _record(self, kind: Kind, stars: Mapping[str, int]) -> tuple[str, str]:
        """Two lines for a game with nothing to continue."""
        if campaign := self._campaigns.get(kind):
            following = campaign.first_unwon(stars)
            return campaign.tally(stars), f"Next: {following.title}" if stars and following else ""
        finished = self._suite.store.entries(game=kind.name, over=True, limit=1)
        return " or ".join(kind.choices) + "?", f"Last: {finished[0].summary}" if finished else ""


def _card_for(kind: Kind) -> GameCard:
    """A game's card."""
    cover = kind.part("views", "cover").paint_cover
    return GameCard(kind.name, kind.title, kind.tagline, kind.choices, cover)
