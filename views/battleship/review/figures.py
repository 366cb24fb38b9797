"""The review's figures: the shots wasted in all, and a bar for what each one wasted."""

from collections.abc import Sequence
from math import ceil

from PyQt5.QtCore import QLineF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QMouseEvent, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.advice.review import Verdict
from models.words import tr
from views.look.painting import CENTRE, RIGHT, draw_panel, draw_text, painting, pen
from views.look.theme import TITLE, faded, theme
from views.widgets.boxes import Group, row
from views.widgets.label import Label
from views.widgets.screen_reader import PaintedImage

_FIGURE_EMS = 0.75


class WasteFigure(Group):
    """The shots wasted in a game, writ large."""

    def __init__(self) -> None:
        self._figure = Label("–", TITLE, ink="accent", bold=True, align=CENTRE)
        self._figure.setObjectName("wasted")
        words = Label(tr("shots wasted on unlikely cells"), bold=True, wrap=True)
        super().__init__(row(self._figure, (words, 1), gap=0.5))

    def show_wasted(self, wasted: float | None) -> None:
        """Show the figure, once it is known."""
        self._figure.setText("–" if wasted is None else tr("{wasted:.1f}", wasted=wasted))


class ShotChart(PaintedImage):
    """What each shot or salvo wasted."""

    shot_wanted = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__(tr("Chart of what each shot wasted"))
        self._verdicts: Sequence[Verdict] = ()
        self._shots = 1
        self._at = 0
        self.setObjectName("shot_chart")
        self.setCursor(Qt.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_verdicts(self, verdicts: Sequence[Verdict], shots: int, at: int) -> None:
        """Chart the verdicts so far, of so many shots, with one of them marked."""
        self._verdicts = verdicts
        self._shots = shots
        self._at = at
        self.update()

    def minimumSizeHint(self) -> QSize:
        return theme().size(10, 3.5)

    def column_of(self, place: int) -> QRectF:
        """The room for the bar of the shot at this place, from 0."""
        plot = self._plot
        width = plot.width() / self._shots
        return QRectF(plot.left() + place * width, plot.top(), width, plot.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Ask for the shot under the pointer."""
        place = int((event.x() - self._plot.left()) / self.column_of(0).width())
        self.shot_wanted.emit(min(max(place, 0), self._shots - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        with painting(self) as painter:
            top = max([1, *(ceil(verdict.wasted) for verdict in self._verdicts)])
            self._draw_axes(painter, top)
            marked = self.column_of(self._at).adjusted(-1, -look.em, 1, 2)
            draw_panel(painter, marked, faded(look.ink, 0.12), pen(look.ink), look.px(0.2))
            for place, verdict in enumerate(self._verdicts):
                self._draw_bar(painter, self.column_of(place), verdict, top)

    @property
    def _plot(self) -> QRectF:
        look = theme()
        return QRectF(self.rect()).adjusted(look.px(1.2), look.em, -look.px(0.5), -look.px(1.2))

    def _draw_axes(self, painter: QPainter, top: int) -> None:
        look = theme()
        plot = self._plot
        font = look.font(_FIGURE_EMS)
        for share in (0, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(pen(look.line))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            label = QRectF(-look.em, y - look.em, plot.left() + look.px(0.7), 2 * look.em)
            draw_text(painter, label, str(share * top), font, look.muted, RIGHT)
        every = 5 if self._shots <= 30 else 10
        for number in (1, *range(every, self._shots + 1, every)):
            x = self.column_of(number - 1).center().x()
            label = QRectF(x - 2 * look.em, plot.bottom() + 2, 4 * look.em, look.px(1.1))
            draw_text(painter, label, str(number), font, look.muted, CENTRE)

    def _draw_bar(self, painter: QPainter, room: QRectF, verdict: Verdict, top: int) -> None:
        """A shot that wasted nothing has a stub."""
        look = theme()
        gap = room.width() * 0.12
        height = max(look.px(0.2), room.height() * verdict.wasted / top)
        bar = room.adjusted(gap, room.height() - height, -gap, 0)
        draw_panel(painter, bar, look.accent, radius=min(gap, look.px(0.2)))
