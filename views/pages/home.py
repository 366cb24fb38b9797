"""The home screen: a card for each game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence, QPainter, QResizeEvent

from models.words import tr
from views.look.painting import set_tip
from views.look.style import style_sheet
from views.look.theme import BANNER, SMALL, TITLE, Themed, theme
from views.pages.page import MenuButton, Screen
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.keys import HISTORY
from views.widgets.label import Label
from views.widgets.picture import Icon, Picture

_LARGEST_EMS = (86, 48)


class Standing(NamedTuple):
    """What a card says: what Play opens, more about it, and how the daily games stand."""

    headline: str
    detail: str
    can_continue: bool
    streak: str
    kept: bool
    """Whether today's game is won."""


class GameCard(Card):
    """A game's cover, Play and Today, and the way to the rest."""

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
        self._name = name
        self._title = title
        self.play = Button(tr("Play"), "play", name=f"play_{name}", primary=True)
        self.today = Button(tr("Today"), "calendar-today", name=f"today_{name}")
        set_tip(self.today, tr("One game a day, the same for everyone"))
        spoken = tr("More in {game}", game=title)
        self.more = MenuButton("", "dots-horizontal", name=f"more_{name}", spoken=spoken)
        self.more.opening.connect(lambda: self.more.choices.setStyleSheet(style_sheet(theme())))
        set_tip(self.more, spoken)
        self._headline = Label(bold=True)
        self._detail = Label(size=SMALL, ink="muted")
        self._flame = Icon("fire", 1.2)
        self._days = Label(size=SMALL)
        self._days.setObjectName(f"streak_{name}")
        self._streak = Group(row(self._flame, self._days, gap=0.15))
        others = row(gap=0.4)
        for key, words in entrances:
            button = Button(tr(words), name=f"{name}_{key}", spoken=f"{title}: {tr(words)}")
            button.activated.connect(lambda key=key: self.chosen.emit(key))
            others.add((button, 1))
        others.add(self.more)
        heading = row((Label(title, TITLE, bold=True), 1), self._streak)
        parts = (
            (Picture(paint, tr("A picture of {game}", game=title)), 1),
            column(heading, Label(tagline, SMALL, ink="muted"), gap=0.1),
            column(self._headline, self._detail, gap=0.1),
            row((self.play, 1), (self.today, 1), gap=0.4),
            others,
        )
        super().__init__(column(*parts, gap=0.55, pad=0.8))

    def offer_set_aside(self, action: Callable[[], None]) -> None:
        """Add the line to the menu that is there only while a game can be continued."""
        words = tr("Move the unfinished game to History")
        self._set_aside = self.more.offer(words, f"set_aside_{self._name}", action)

    def show_standing(self, standing: Standing) -> None:
        """Show how the player stands."""
        if standing.can_continue:
            self.play.relabel(tr("Continue"))
            self.play.setAccessibleName(tr("Continue {game}", game=self._title))
        else:
            self.play.relabel(tr("Play"))
            self.play.setAccessibleName(tr("Play {game}", game=self._title))
        self._set_aside.setVisible(standing.can_continue)
        self.today.relabel(tr("Today"), "check-bold" if standing.kept else "calendar-today")
        self.today.setAccessibleName(tr("Today's {game}", game=self._title))
        self._headline.setText(standing.headline)
        self._detail.setText(standing.detail)
        self._days.setText(standing.streak)
        self._streak.setVisible(bool(standing.streak))
        self._flame.show_icon("fire", "error" if standing.kept else "muted")


class HomePage(Screen, Themed):
    """The title and the cards."""

    paste_wanted = pyqtSignal()

    def __init__(self, cards: Sequence[GameCard]) -> None:
        super().__init__()
        self.setAccessibleName("Recess")
        self._cards = cards
        self.history = Button(tr("History"), "chart-line", name="history")
        self.settings = Button(tr("Settings"), "cog-outline", name="settings")
        self.history.bind(HISTORY)
        self.settings.bind("Ctrl+,", QKeySequence.Preferences)
        self.on_keys(self.paste_wanted.emit, QKeySequence.Paste)
        status = Label(tr("Pick a game."), ink="muted")
        status.setObjectName("status")
        title = row(Label("Recess", BANNER, bold=True), STRETCH, self.history, self.settings)
        games = row(*((card, 1) for card in cards), gap=0.9)
        self.setLayout(column(column(title, status, gap=0), (games, 1), gap=0.8, pad=1.3))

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
