"""Explains each twist on the board, when the player first meets it."""

from collections.abc import Iterable, Mapping

from models.store.settings import met
from models.store.store import Store
from views.pages.game import GamePage
from views.pages.help import Rule


class NewTwists:
    """A twist counts as met once its explanation has been put away."""

    def __init__(self, page: GamePage, game: str, store: Store, rules: Mapping[str, Rule]) -> None:
        """Explain a game's twists with these rules."""
        self._page, self._game, self._store, self._rules = page, game, store, rules
        self._on_show: list[str] = []
        page.understood.connect(self.put_away)

    def explain(self, twists: Iterable[str]) -> None:
        """Show the rules of those that are new."""
        self._on_show = [t for t in twists if not self._store.setting(*met(self._game, t))]
        self._page.explain([self._rules[twist] for twist in self._on_show])

    def put_away(self) -> None:
        """Never show those again."""
        for twist in self._on_show:
            self._store.remember(met(self._game, twist).key, True)
        self.explain(())
