"""The review's figures: a dial for the accuracy, a count of each grade, and a bar for each shot."""

from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QMouseEvent, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.advice import remarks
from models.battleship.advice.remarks import grade_sign
from models.battleship.advice.review import Grade, Verdict, grades
from views.battleship.board.marks import GRADE_INKS
from views.look.motion import Motion
from views.look.painting import CENTRE, RIGHT, draw_panel, draw_text, inset, painting, pen
from views.look.theme import LARGE, SMALL, Themed, colour, faded, mix, theme
from views.widgets.boxes import Group, row
from views.widgets.label import Label
from views.widgets.screen_reader import PaintedImage

_DIAL_EMS, _FIGURE_EMS = 4.8, 0.75
_FULL_TURN = 360 * 16
_SIGNED_EMS = 0.5
"""Over narrower bars, the signs would run into each other."""


class AccuracyDial(PaintedImage, Themed):
    """A ring that fills to the accuracy, with the figure in it."""

    def __init__(self) -> None:
        super().__init__()
        self._accuracy: float | None = None
        self._filling = Motion(self, 700)
        self.setObjectName("accuracy")
        self.restyle()

    def show_accuracy(self, accuracy: float | None) -> None:
        """Show an accuracy in per cent, once it is known."""
        known = accuracy is not None
        self.setAccessibleName(f"Accuracy: {accuracy:.0f}%" if known else "Accuracy: not yet known")
        if accuracy != self._accuracy:
            self._accuracy = accuracy
            self._filling.play()
            self.update()

    def restyle(self) -> None:
        """Follow the em."""
        self.setFixedSize(theme().size(_DIAL_EMS, _DIAL_EMS))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme(), QRectF(self.rect())
        ring, figure = inset(box, look.px(0.3)), "–"
        with painting(self) as painter:
            painter.setPen(pen(look.line, look.px(0.45)))
            painter.drawEllipse(ring)
            if self._accuracy is not None:
                figure = f"{self._accuracy:.0f}%"
                turn = _FULL_TURN * self._accuracy / 100 * self._filling.progress
                painter.setPen(pen(look.good, look.px(0.45)))
                painter.drawArc(ring, _FULL_TURN // 4, -round(turn))
            draw_text(painter, box, figure, look.font(LARGE, bold=True), look.ink, CENTRE)


class GradeCounts(Group):
    """How many shots have each grade, and how many only repeat a mistake."""

    def __init__(self) -> None:
        self._counts = {
            grade: Label(size=SMALL, ink=GRADE_INKS[grade], bold=True) for grade in Grade
        }
        self._repeats = Label(size=SMALL, ink="muted")
        super().__init__(row(*self._counts.values(), self._repeats, gap=0.55))

    def show_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        """Count these."""
        counts = grades(verdicts)
        for grade, label in self._counts.items():
            label.setText(remarks.grade_count(grade, counts[grade]))
        repeats = len(verdicts) - counts.total()
        self._repeats.setText(remarks.repeat_count(repeats))
        self._repeats.setVisible(bool(repeats))


class ShotChart(PaintedImage):
    """Each shot's chance in the colour of its grade, in front of the best that was on offer."""

    shot_wanted = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__("Chart of each shot's chance, in front of the best one")
        self._verdicts: Sequence[Verdict] = ()
        self._shots, self._at = 1, 0
        self.setObjectName("shot_chart")
        self.setCursor(Qt.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_verdicts(self, verdicts: Sequence[Verdict], shots: int, at: int) -> None:
        """Chart the verdicts so far, of so many shots, with one of them marked."""
        self._verdicts, self._shots, self._at = verdicts, shots, at
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Enough for both axes."""
        return theme().size(10, 4)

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
            self._draw_axes(painter)
            marked = self.column_of(self._at).adjusted(-1, -look.em, 1, 2)
            draw_panel(painter, marked, faded(look.ink, 0.12), pen(look.ink), look.px(0.2))
            for place, verdict in enumerate(self._verdicts):
                self._draw_bar(painter, self.column_of(place), verdict)

    @property
    def _plot(self) -> QRectF:
        look = theme()
        return QRectF(self.rect()).adjusted(look.px(2.7), look.em, -look.px(0.5), -look.px(1.2))

    def _draw_axes(self, painter: QPainter) -> None:
        look, plot = theme(), self._plot
        font = look.font(_FIGURE_EMS)
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(pen(look.line))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            label = QRectF(-look.em, y - look.em, plot.left() + look.px(0.7), 2 * look.em)
            draw_text(painter, label, f"{share:.0%}", font, look.muted, RIGHT)
        every = 5 if self._shots <= 30 else 10
        for number in (1, *range(every, self._shots + 1, every)):
            x = self.column_of(number - 1).center().x()
            label = QRectF(x - 2 * look.em, plot.bottom() + 2, 4 * look.em, look.px(1.1))
            draw_text(
                painter, label, "Shot 1" if number == 1 else str(number), font, look.muted, CENTRE
            )

    def _draw_bar(self, painter: QPainter, room: QRectF, verdict: Verdict) -> None:
        """One shot's two bars. A mistake or a blunder has its sign above them."""
        look = theme()
        ink, gap = colour(GRADE_INKS[verdict.grade]), room.width() * 0.12
        ink = ink if verdict.repeats is None else look.muted
        offer = mix(look.surface, look.muted, 0.35)
        for chance, fill in ((verdict.best_chance, offer), (verdict.chance, ink)):
            top = room.height() - max(2, room.height() * chance)
            draw_panel(painter, room.adjusted(gap, top, -gap, 0), fill, radius=gap)
        if verdict.is_lesson and room.width() >= look.px(_SIGNED_EMS):
            y = room.bottom() - room.height() * verdict.best_chance - look.em
            sign = QRectF(room.center().x() - look.em, y, 2 * look.em, look.em)
            font = look.font(_FIGURE_EMS, bold=True)
            draw_text(painter, sign, grade_sign(verdict.grade), font, ink, CENTRE)
