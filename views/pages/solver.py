"""A solver's answer and the best one, played in step."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.words import tr
from views.look.painting import draw_panel, inset, painting, pen
from views.look.theme import SMALL, theme
from views.pages.page import Page
from views.pages.walk_bar import WalkBar
from views.widgets.boxes import Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Drawing
from views.widgets.tail import Printout


class _Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self.failed = False
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            with painting(self) as painter:
                self.drawing(painter, inset(QRectF(self.rect()), theme().px(0.3)))
                if self.failed:
                    draw_panel(
                        painter, QRectF(self.rect()), None, pen(theme().error, theme().px(0.3))
                    )


class AnswerPanel(Card):
    """One answer: whose it is, how it stands, and its board."""

    def __init__(self, name: str) -> None:
        self.title = Label(bold=True)
        self._caption = Label(size=SMALL)
        self._caption.setObjectName(name)
        self._board = _Board()
        super().__init__(column(self.title, self._caption, (self._board, 1), gap=0.2, pad=0.6))

    def show_position(self, caption: str, drawing: Drawing, *, failed: bool) -> None:
        """Show a step of it, which may be where it ``failed``."""
        self._board.failed = failed
        self._caption.setText(caption)
        self._board.setAccessibleName(caption)
        self._board.drawing = drawing
        self._board.update()


class SolverPage(Page):
    """Two boards over one slider, and what the solver printed."""

    def __init__(self) -> None:
        super().__init__(tr("Watch a solver"))
        self.theirs = AnswerPanel("solver_progress")
        self.best = AnswerPanel("best_progress")
        self.best.title.setText(tr("The best"))
        self.printout = Printout(tr("What the solver printed"), tr("What it prints is shown here."))
        self.bar = WalkBar()
        self.previous = Button(tr("Previous level"), "arrow-left", name="previous_level")
        self.next = Button(tr("Next level"), "arrow-right", name="next_level")
        self.previous.bind("PgUp")
        self.next.bind("PgDown")
        self.tools.add(self.previous, self.next)
        self.body.add((row((self.theirs, 1), (self.best, 1)), 5), (self.printout, 1), self.bar)
        self.bar.show()
        self.left.connect(lambda: self.bar.walk(on=False))

    def take_focus(self) -> None:
        """Make Space play and pause."""
        self.bar.leave.setFocus()
