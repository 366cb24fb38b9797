"""Explains each twist on the board, when the player first meets it."""

from collections.abc import Mapping
from typing import Any

from controllers.session import GameSession
from models.store.settings import Setting, met
from views.pages.help import Rule


class NewTwists:
    """Shows one at a time. A twist is met once it is put away, or a move is made under it."""

    def __init__(self, session: GameSession[Any], rules: Mapping[str, Rule]) -> None:
        self._session = session
        self._store = session.services.store
        self._rules = rules
        self._on_show: Setting | None = None
        self._steps = 0
        """How many steps the game had when that was shown."""
        session.page.entered.connect(self._explain)
        session.page.explainer.understood.connect(self._go_on)
        session.opened.connect(self._forget)
        session.moved.connect(self._note_move)

    def _explain(self) -> None:
        session = self._session
        settings = {twist: met(session.spec.name, twist) for twist in session.game.twists}
        new = next((twist for twist in settings if not self._store.setting(*settings[twist])), "")
        self._on_show = settings.get(new)
        self._steps = len(session.play.steps())
        session.page.explainer.explain(self._rules.get(new))

    def _note_move(self) -> None:
        if self._on_show and len(self._session.play.steps()) > self._steps:
            self._note_as_met()

    def _go_on(self) -> None:
        self._note_as_met()
        self._explain()

    def _note_as_met(self) -> None:
        if self._on_show:
            self._store.remember(self._on_show.key, True)
        self._forget()

    def _forget(self) -> None:
        self._on_show = None
