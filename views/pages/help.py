"""A game's rules and keys, on one illustrated screen."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QPainter

from models.play.play import MOST_STARS
from models.words import tr
from views.look.painting import draw_stars, inset
from views.look.theme import SMALL
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Card, Group, Scroller, column, row
from views.widgets.keys import FULL_SCREEN, REDO, key_name
from views.widgets.label import Label
from views.widgets.picture import Drawing, Icon, Illustration

_PICTURE_EMS = (11.5, 6)


Rule = tuple[Drawing, str]
"""A picture, and a few sentences."""


class HelpText(NamedTuple):
    """A game's goal, its rules, its keys as (keys, what they do), and each twist's rule.

    Its words go through ``tr`` when they are shown.
    """

    goal: str
    rules: tuple[Rule | tuple[str, str], ...]
    """The name of an icon will do for a picture."""
    keys: tuple[tuple[str, str], ...]
    twists: Mapping[str, Rule] = MappingProxyType({})


class HelpPage(Page):
    """The rules on the left, each beside its picture, and the keys on the right."""

    def __init__(self, title: str, help_text: HelpText) -> None:
        super().__init__(title)
        self.subtitle.setText(tr("Rules and keys"))
        self.status.say(tr(help_text.goal))
        self.on_keys(self.escape, "F1")
        every = (*help_text.rules, *help_text.twists.values())
        rules = column(*(_rule(*rule) for rule in every), STRETCH, gap=0.4)
        self._rules = Scroller(Group(rules))
        self._rules.setFocusPolicy(Qt.StrongFocus)
        self._rules.setAccessibleName(tr("The rules"))
        bar = self._rules.verticalScrollBar()
        self.on_keys(lambda: bar.setValue(bar.minimum()), "Home")
        self.on_keys(lambda: bar.setValue(bar.maximum()), "End")
        keys = column(Label(tr("Keys"), bold=True), gap=0.45, pad=0.8)
        own = [(tr(key), tr(action)) for key, action in help_text.keys]
        for key, action in (*own, *_shared_keys()):
            name = Group(row(Label(key_name(key), SMALL, bold=True)), width=9.5)
            keys.add(row(name, (Label(action, SMALL, ink="muted"), 1)))
        self.body.add(row((self._rules, 1), Group(column(Card(keys), STRETCH), width=26)))

    def take_focus(self) -> None:
        """Let the arrows scroll the rules."""
        self._rules.setFocus()


def _shared_keys() -> tuple[tuple[str, str], ...]:
    return (
        ("H", tr("Hint")),
        (f"Ctrl+Z, {key_name(REDO)}", tr("Undo, redo")),
        ("Ctrl+N, Ctrl+O", tr("New game, open a file")),
        (f"Esc, {key_name(FULL_SCREEN)}", tr("Back, full screen")),
    )


def _rule(picture: Drawing | str, text: str) -> Card:
    shown = Icon(picture, 1.8) if isinstance(picture, str) else Illustration(picture, *_PICTURE_EMS)
    return Card(row(shown, (Label(tr(text), wrap=True), 1), gap=1.0, pad=0.45))


def draw_three_stars(painter: QPainter, box: QRectF) -> None:
    """Draw the picture for a rule about stars."""
    draw_stars(painter, inset(box, box.height() * 0.2), MOST_STARS)
