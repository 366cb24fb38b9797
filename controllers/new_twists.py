"""Explains each twist on the board, when the player first meets it."""

from collections.abc import Iterable, Mapping

from models.store.settings import met
from models.store.store import Store
from views.pages.explainer import Explainer
from views.pages.help import Rule


class NewTwists:
    """Shows one at a time. A twist is met once it is put away, or a move is made under it."""

    def __init__(self, card: Explainer, game: str, store: Store, rules: Mapping[str, Rule]) -> None:
        self._card, self._game, self._store, self._rules = card, game, store, rules
        self._new: list[str] = []
        card.understood.connect(self._go_on)

    def explain(self, twists: Iterable[str]) -> None:
        """Show the rule of the first that is new."""
        self._new = [twist for twist in twists if not self._met(twist)]
        self._card.explain(self._rules[self._new[0]] if self._new else None)

    def note_as_met(self) -> None:
        """Do not show the one on show again, in any later game."""
        if self._new and not self._met(self._new[0]):
            self._store.remember(met(self._game, self._new[0]).key, True)

    def _met(self, twist: str) -> bool:
        """Whether it has been explained before."""
        return bool(self._store.setting(*met(self._game, twist)))

    def _go_on(self) -> None:
        """Show the next, if there is one."""
        self.note_as_met()
        self.explain(self._new)
