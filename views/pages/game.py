"""The frame of a game: its tools, the bar that ends it, and the bar that replays it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PyQt5.QtCore import QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QKeySequence, QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QLineEdit, QSizePolicy, QSlider, QWidget

from models.play.play import MOST_STARS, stars_in_words
from models.play.record import Result
from models.words import tr, tr_noop
from views.look.motion import Motion
from views.look.painting import draw_stars, painting
from views.look.theme import theme
from views.pages.explainer import Explainer
from views.pages.page import MenuButton, UndoablePage
from views.widgets.boxes import Card, row
from views.widgets.buttons import Button
from views.widgets.label import Label

_NARROW_EMS = 72


class Stars(QWidget):
    """Three stars, of which the earned ones fill one after another."""

    def __init__(self) -> None:
        super().__init__()
        self._stars = 0
        self._motion = Motion(self, 600)
        self.setSizePolicy(QSizePolicy.Fixed, QSizePolicy.Fixed)

    def show_stars(self, stars: int) -> None:
        """Fill this many, or hide if there are none."""
        self.setVisible(stars > 0)
        self.setAccessibleName(stars_in_words(stars))
        if stars != self._stars:
            self._stars = stars
            self._motion.play()

    def sizeHint(self) -> QSize:
        return theme().size(2 * MOST_STARS, 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_stars(painter, QRectF(self.rect()), self._stars, self._motion.progress)


class AnswerButton(Button):
    """A button that gives an answer away, and says so when that will cost a daily game's star."""

    def __init__(self, text: str, icon: str, *, name: str) -> None:
        super().__init__(text, icon, name=name)
        self._free = text
        self._star = False
        self._least = 0.0

    def rename(self, text: str, icon: str) -> None:
        """Change the words and the icon, but not the mark."""
        self._free = text
        self.relabel(text, icon)
        self.show_cost(star=self._star)

    def show_cost(self, *, star: bool) -> None:
        """Mark it or not. It keeps its width, or its neighbours would move in mid-game."""
        self._star = star
        self.relabel(tr("{help} (costs a star)", help=self._free) if star else self._free)
        if star:
            spoken = tr("{help}, which costs the third star", help=self._free)
            self.setAccessibleName(spoken)
            self._least = max(self._least, super().sizeHint().width() / theme().em)

    def forget_cost(self) -> None:
        """Take its usual width again, for another game."""
        self._least = 0.0
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Room for the mark, if it has had it in this game."""
        return super().sizeHint().expandedTo(theme().size(self._least, 0))


class EndBar(Card):
    """Under the final position: the result, and what to do next."""

    def __init__(self) -> None:
        self.stars = Stars()
        self.summary = Label(bold=True)
        self.copy = Button(tr("Copy result"), "content-copy", name="copy_result")
        self.review = AnswerButton(tr("Review"), "magnify", name="review")
        self.again = Button(tr("Again"), "refresh", name="again")
        self.next = Button(tr("Next"), "arrow-right", name="next", primary=True)
        buttons = (self.copy, self.review, self.again, self.next)
        super().__init__(row(self.stars, (self.summary, 1), *buttons, pad=0.6))
        self.offer_next("")
        self.hide()

    def show_result(self, result: Result | None) -> None:
        """Show how the game ended, if it has."""
        self.stars.show_stars(result.stars if result else 0)
        if result:
            helped = tr("{summary} · with help", summary=result.summary)
            self.summary.setText(helped if result.hinted else result.summary)

    def offer_next(self, label: str, icon: str = "arrow-right") -> None:
        """Put these words on the Next button or, for none, hide it."""
        self.again.relabel(tr("Again"), primary=not label)
        self.next.relabel(label, icon)
        self.next.setVisible(bool(label))

    def take_focus(self) -> None:
        """Make the likeliest next step one key."""
        (self.again if self.next.isHidden() else self.next).setFocus()


class ReplayBar(Card):
    """A slider and step keys, for going through a game move by move."""

    sought = pyqtSignal(int)

    def __init__(self) -> None:
        self.slider = QSlider(Qt.Horizontal)
        self.slider.setObjectName("replay_slider")
        self.slider.setAccessibleName(tr("Step of the replay"))
        self.count = Label(ink="muted")
        self.leave = Button(tr("Continue"), "play", name="leave_replay", primary=True)
        first = self._stepper("page-first", "replay_first", tr("First step"), "Home", -(10**9))
        back = self._stepper("chevron-left", "replay_back", tr("Step back"), "Left", -1)
        on = self._stepper("chevron-right", "replay_on", tr("Step on"), "Right", 1)
        last = self._stepper("page-last", "replay_last", tr("Last step"), "End", 10**9)
        parts = (first, back, (self.slider, 1), on, last, self.count, self.leave)
        super().__init__(row(*parts, pad=0.6))
        self.slider.valueChanged.connect(self.sought)
        self.hide()

    def show_step(self, step: int, last: int, *, over: bool) -> None:
        """Stand at one step of a game that is over or not."""
        self.show_count(step, 0, last, tr_noop("{step} of {last}"))
        self.leave.relabel(*((tr("Done"), "check") if over else (tr("Continue"), "play")))

    def show_count(self, step: int, first: int, last: int, counter: str) -> None:
        """Set the slider, and fill in the counter's words beside it."""
        self.slider.blockSignals(True)
        self.slider.setRange(first, last)
        self.slider.setValue(step)
        self.slider.blockSignals(False)
        # Figure spaces keep the label's width, and with it the slider's, steady under a drag.
        steady = str(step).rjust(len(str(last)), "\u2007")
        self.count.setText(tr(counter, step=steady, last=last))

    def _stepper(self, icon: str, name: str, spoken: str, key: str, steps: int) -> Button:
        button = Button(icon=icon, name=name, spoken=spoken)
        button.bind(key)
        button.activated.connect(lambda: self.slider.setValue(self.slider.value() + steps))
        return button


class GamePage(UndoablePage):
    """A game's page. A subclass fills ``body`` with its boards."""

    _crowded = False
    """Whether it has a puzzle's many tools."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.restart = Button(tr("Restart"), "restart", name="restart")
        self.hint = AnswerButton(tr("Hint"), "lightbulb-outline", name="hint")
        self.new = Button(tr("New"), "plus", name="new")
        self.more = MenuButton("", "dots-horizontal", name="more", spoken=tr("More"))
        self.help = Button(icon="help", name="help", spoken=tr("Rules and keys"))
        self.hint.bind("H")
        self.new.bind(QKeySequence.New)
        self.more.bind("F10")
        self.help.bind("F1", QKeySequence.HelpContents)
        self.tools.add(self.restart, self.hint, self.new, self.more, self.help)
        self.restart.hide()
        self.end_bar = EndBar()
        self.replay_bar = ReplayBar()
        self.explainer = Explainer()
        """A puzzle puts this with its board."""
        self.explainer.setParent(self)
        self.explainer.hide()
        self.visiting = False
        """Whether the replay on show was opened from another page, to which Esc leads back."""
        self.play_bar: QWidget | None = None
        """A game's own bar, in ``body``, whose place the other two take."""
        self.frame.add(self.end_bar, self.replay_bar)

    def offer_levels(self) -> None:
        """Be a puzzle's page: with Restart, and with a New that says where it leads."""
        self._crowded = True
        self.restart.show()
        self.new.relabel(tr("Levels"), "view-grid-outline")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_title()

    def restyle(self) -> None:
        """Follow the em, which changes only after the window's size has."""
        super().restyle()
        self._fit_title()

    def _fit_title(self) -> None:
        """Where the tools leave room for only one name, show the level's."""
        self.title.setVisible(not self._crowded or self.width() >= theme().px(_NARROW_EMS))

    def show_bar(self, *, over: bool, replaying: bool) -> None:
        """Show one bar. The others go first, or the boards would shrink and grow back."""
        wanted = self.replay_bar if replaying else self.end_bar if over else self.play_bar
        for bar in (self.play_bar, self.end_bar, self.replay_bar):
            if bar is not None and bar is not wanted:
                bar.hide()
        if wanted is not None:
            wanted.show()

    @contextmanager
    def keeping_focus(self) -> Iterator[None]:
        """Redraw within this, to keep the keyboard where it was, or where it is needed."""
        had_ended = not self.end_bar.isHidden()
        focused = self.focusWidget()
        yield
        # Left to itself, Qt hands the focus of a vanished control to whichever comes next.
        lost = focused is None or not (focused.isEnabled() and focused.isVisibleTo(self))
        if isinstance(focused, QLineEdit) and not lost:
            focused.setFocus()
        elif lost or had_ended == self.end_bar.isHidden():
            self.take_focus()

    def take_focus(self) -> None:
        """Focus the bar that is on show, or else the board."""
        if not self.replay_bar.isHidden():
            self.replay_bar.slider.setFocus()
        elif not self.end_bar.isHidden():
            self.end_bar.take_focus()
        else:
            self.focus_board()

    def escape(self) -> None:
        """Close an explanation, or a replay or review that was opened here, before going back."""
        if self.explainer.isVisible():
            self.explainer.understood.emit()
        elif self.replay_bar.isVisible() and not self.visiting:
            self.replay_bar.leave.click()
        else:
            super().escape()

    def focus_board(self) -> None:
        """Give the focus to where the next move is made."""
        self.setFocus()
