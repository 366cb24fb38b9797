"""The home screen: a card for each game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence, QPainter, QResizeEvent

from views.look.theme import BANNER, SMALL, TITLE, theme
from views.pages.page import Screen
from views.widgets.boxes import STRETCH, Card, column, row
from views.widgets.buttons import Button
from views.widgets.keys import HISTORY
from views.widgets.label import Label
from views.widgets.picture import Picture

_LARGEST_EMS = (84, 47)


class Standing(NamedTuple):
    """What a card says about the player's games."""

    headline: str
    detail: str
    daily: str
    can_continue: bool
    daily_done: bool


class GameCard(Card):
    """A game's cover, how the player stands in it, and the ways in."""

    chosen = pyqtSignal(str)

    def __init__(
        self,
        name: str,
        title: str,
        tagline: str,
        entrances: Sequence[tuple[str, str]],
        paint: Callable[[QPainter], None],
    ) -> None:
        """Build the card, with buttons named ``play_NAME``, ``today_NAME`` and ``NAME_KEY``."""
        self._title = title
        self.play = Button("Play", "play", name=f"play_{name}", primary=True)
        self.today = Button("Today", "calendar-today", name=f"today_{name}")
        self._headline = Label()
        self._detail, self._daily = Label(size=SMALL, ink="muted"), Label(size=SMALL, ink="muted")
        others = [
            Button(words, name=f"{name}_{key}", spoken=f"{title}: {words}")
            for key, words in entrances
        ]
        parts = (
            (Picture(paint, f"A picture of {title}"), 1),
            column(Label(title, TITLE, bold=True), Label(tagline, SMALL, ink="muted"), gap=0.2),
            column(self._headline, self._detail, self._daily, gap=0.2),
            row((self.play, 1), (self.today, 1), gap=0.4),
            row(*((button, 1) for button in others), gap=0.4),
        )
        super().__init__(column(*parts, gap=0.6, pad=0.8))
        for button, (key, _) in zip(others, entrances, strict=True):
            button.pressed_once.connect(lambda key=key: self.chosen.emit(key))

    def show_standing(self, standing: Standing) -> None:
        """Show how the player stands."""
        title, go_on = self._title, standing.can_continue
        self.play.relabel("Continue" if go_on else "Play")
        self.play.setAccessibleName(f"Continue {title}" if go_on else f"Play {title}")
        self.today.relabel("Today", "calendar-check" if standing.daily_done else "calendar-today")
        self.today.setAccessibleName(f"Today's {self._title}")
        self._headline.setText(standing.headline)
        self._detail.setText(standing.detail)
        self._daily.setText(standing.daily)


class HomePage(Screen):
    """The title, the cards, and the ways to bring a level from outside."""

    def __init__(self, cards: Sequence[GameCard]) -> None:
        """Lay the cards out side by side."""
        super().__init__()
        self.setAccessibleName("Recess")
        self._cards = cards
        self.history = Button("History", "chart-line", name="history")
        self.settings = Button("Settings", "cog-outline", name="settings")
        self.open = Button("Open a file…", "folder-open-outline", name="open_file")
        self.paste = Button("Paste a code", "clipboard-text-outline", name="paste_code")
        self.history.bind(HISTORY)
        self.settings.bind("Ctrl+,", QKeySequence.Preferences)
        self.paste.bind(QKeySequence.Paste)
        status = Label("Three desk games that know the best move, and show it to you.", ink="muted")
        status.setObjectName("status")
        title = row(Label("Recess", BANNER, bold=True), STRETCH, self.history, self.settings)
        drop = Label("or drop a layout, map or item list on this window", SMALL, ink="muted")
        self.setLayout(
            column(
                column(title, status, gap=0),
                (row(*((card, 1) for card in cards), gap=0.9), 1),
                row(self.open, self.paste, drop, STRETCH),
                gap=1.1,
                pad=1.6,
            )
        )

    def take_focus(self) -> None:
        """Come back to the button that was last used, or start on the first game."""
        (self.focusWidget() or self._cards[0].play).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a very large window, keep to the middle."""
        largest = theme().size(*_LARGEST_EMS)
        side = max(0, self.width() - largest.width()) // 2
        top = max(0, self.height() - largest.height()) // 2
        self.setContentsMargins(side, top, side, top)
