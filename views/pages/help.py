"""A game's rules and keys, on one illustrated screen."""

from collections.abc import Callable
from typing import NamedTuple

from PyQt5.QtGui import QPainter

from views.look.theme import SMALL
from views.pages.page import Page
from views.widgets.boxes import Card, Group, column, row
from views.widgets.label import Label
from views.widgets.picture import Icon, Picture

_SHARED_KEYS = (
    ("H", "Hint"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+N, Ctrl+O", "New game, open a file"),
    ("Esc, F11", "Back, full screen"),
)


class HelpText(NamedTuple):
    """A game's goal, its rules as (icon, sentences), and its own keys as (keys, what they do)."""

    goal: str
    rules: tuple[tuple[str, str], ...]
    keys: tuple[tuple[str, str], ...]


class HelpPage(Page):
    """The rules on the left; a picture and the keys on the right."""

    def __init__(self, title: str, help_text: HelpText, paint: Callable[[QPainter], None]) -> None:
        """Lay the text out."""
        super().__init__(title)
        self.subtitle.setText("Rules and keys")
        self.status.say(help_text.goal)
        self.on_keys(self.escape, "F1")
        rules = column(gap=0.4, pad=1.0)
        for icon, text in help_text.rules:
            rules.add((row(Icon(icon, 1.8), (Label(text, wrap=True), 1), gap=0.9), 1))
        keys = column(gap=0.3, pad=0.8)
        for key, action in (*help_text.keys, *_SHARED_KEYS):
            name = Group(row(Label(key, SMALL, bold=True)), width=8.5)
            keys.add(row(name, (Label(action, SMALL, ink="muted"), 1)))
        side = column((Picture(paint, f"A picture of {title}"), 1), Card(keys))
        self.body.add(row((Card(rules), 1), Group(side, width=24)))
