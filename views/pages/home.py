"""The home screen: a card for each game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence, QPainter, QResizeEvent

from views.look.painting import set_tip
from views.look.theme import BANNER, SMALL, TITLE, Themed, theme
from views.pages.page import Screen
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.keys import HISTORY
from views.widgets.label import Label
from views.widgets.picture import Icon, Picture

_LARGEST_EMS = (86, 52)


class Standing(NamedTuple):
    """What a card says: the one thing to do next, more about it, and how the daily games stand."""

    headline: str
    detail: str
    can_continue: bool
    today: str
    streak: str
    kept: bool
    """Whether today counts toward the streak already."""
    done: tuple[bool, bool]
    """Whether the level of Today, and that of Warm-up, is finished."""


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
        """Build the card, with buttons named such as ``play_NAME``, and ``NAME_KEY``."""
        self._title = title
        self.play = Button("Play", "play", name=f"play_{name}", primary=True)
        self.set_aside = _icon_button("close", f"set_aside_{name}", "Take this game off Continue")
        self.today = Button("Today", name=f"today_{name}")
        self.warm_up = Button("Warm-up", name=f"warm_up_{name}")
        self.calendar = _icon_button("calendar-month", f"calendar_{name}", f"Calendar of {title}")
        self._headline, self._detail = Label(bold=True), Label(size=SMALL, ink="muted")
        self._today, self._flame = Label(size=SMALL, ink="muted"), Icon("fire", 1.2)
        self._streak = Label(size=SMALL)
        self._streak.setObjectName(f"streak_{name}")
        others = [
            Button(words, name=f"{name}_{key}", spoken=f"{title}: {words}")
            for key, words in entrances
        ]
        streak = Group(row(self._flame, self._streak, gap=0.15))
        parts = (
            (Picture(paint, f"A picture of {title}"), 1),
            column(Label(title, TITLE, bold=True), Label(tagline, SMALL, ink="muted"), gap=0.1),
            column(self._headline, self._detail, gap=0.1),
            row((self.play, 1), self.set_aside, gap=0.4),
            row(*((button, 1) for button in others), gap=0.4),
            row((self._today, 1), streak),
            row((self.today, 1), (self.warm_up, 1), self.calendar, gap=0.4),
        )
        super().__init__(column(*parts, gap=0.45, pad=0.8))
        for button, (key, _) in zip(others, entrances, strict=True):
            button.activated.connect(lambda key=key: self.chosen.emit(key))

    def show_standing(self, standing: Standing) -> None:
        """Show how the player stands."""
        title, go_on = self._title, standing.can_continue
        self.play.relabel("Continue" if go_on else "Play")
        self.play.setAccessibleName(f"Continue {title}" if go_on else f"Play {title}")
        self.set_aside.setVisible(go_on)
        self.today.relabel("Today", "check-bold" if standing.done[0] else "")
        self.today.setAccessibleName(f"Today's {title}")
        self.warm_up.relabel("Warm-up", "check-bold" if standing.done[1] else "")
        self.warm_up.setAccessibleName(f"Today's warm-up in {title}")
        self._headline.setText(standing.headline)
        self._detail.setText(standing.detail)
        self._today.setText(standing.today)
        self._streak.setText(standing.streak)
        self._flame.show_icon("fire", "error" if standing.kept else "muted")


def _icon_button(icon: str, name: str, spoken: str) -> Button:
    button = Button(icon=icon, name=name, spoken=spoken)
    set_tip(button, spoken)
    return button


class HomePage(Screen, Themed):
    """The title, the cards, and the ways to bring a level from outside."""

    def __init__(self, cards: Sequence[GameCard]) -> None:
        super().__init__()
        self.setAccessibleName("Recess")
        self._cards = cards
        self.history = Button("History", "chart-line", name="history")
        self.settings = Button("Settings", "cog-outline", name="settings")
        self.open = Button("Open a file…", "folder-open-outline", name="open_file")
        self.folder = Button("Open a folder…", "folder-multiple-outline", name="open_folder")
        self.paste = Button("Paste a code", "clipboard-text-outline", name="paste_code")
        self.history.bind(HISTORY)
        self.settings.bind("Ctrl+,", QKeySequence.Preferences)
        self.paste.bind(QKeySequence.Paste)
        status = Label("Three desk games that know the best move, and show it to you.", ink="muted")
        status.setObjectName("status")
        title = row(Label("Recess", BANNER, bold=True), STRETCH, self.history, self.settings)
        drop = Label("or drop one on this window", SMALL, ink="muted")
        self.setLayout(
            column(
                column(title, status, gap=0),
                (row(*((card, 1) for card in cards), gap=0.9), 1),
                row(self.open, self.folder, drop, STRETCH, self.paste),
                gap=0.8,
                pad=1.3,
            )
        )

    def take_focus(self) -> None:
        """Come back to the button that was last used, or start on the first game."""
        last = self.focusWidget()
        (last if last and last.isVisible() else self._cards[0].play).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        """In a very large window, keep to the middle."""
        largest = theme().size(*_LARGEST_EMS)
        side = max(0, self.width() - largest.width()) // 2
        top = max(0, self.height() - largest.height()) // 2
        self.setContentsMargins(side, top, side, top)
