"""A small line chart, whose lines differ in marker and dash as well as in colour."""

import math
from collections.abc import Mapping, Sequence

from PyQt5.QtCore import QLineF, QPointF, QRectF, QSize
from PyQt5.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PyQt5.QtWidgets import QSizePolicy

from models.words import tr
from views.look.icons import draw_icon
from views.look.painting import CENTRE, RIGHT, draw_paragraph, draw_text, painting, pen, square
from views.look.theme import SMALL, colour, theme
from views.widgets.screen_reader import PaintedImage

_STYLES = (
    ("accent", "circle"),
    ("gold", "triangle"),
    ("good", "square"),
    ("error", "rhombus"),
    ("ink", "star"),
)


class LineChart(PaintedImage):
    """Series of values from zero up, each drawn left to right from its first game."""

    def __init__(self, empty: str = "") -> None:
        """``empty`` is shown while there is no data."""
        super().__init__(empty)
        self._empty = empty
        self._series: Mapping[str, Sequence[float]] = {}
        self._steps = 0
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_series(self, series: Mapping[str, Sequence[float]]) -> None:
        """Show named series: as many of the longest as there are styles of line."""
        longest = sorted(series, key=lambda name: -len(series[name]))[: len(_STYLES)]
        self._series = {
            name: values for name, values in series.items() if values and name in longest
        }
        self._steps = max(map(len, self._series.values()), default=0)
        latest = (
            tr("{name}, latest {value:g}", name=name, value=values[-1])
            for name, values in self._series.items()
        )
        self.setAccessibleName(
            tr("Chart of {lines}", lines="; ".join(latest)) if self._series else self._empty
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Enough for an axis and a legend."""
        return theme().size(8, 7)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        box = QRectF(self.rect())
        with painting(self) as painter:
            if not self._series:
                draw_paragraph(painter, box, self._empty, look.font(SMALL), look.muted, CENTRE)
                return
            plot = box.adjusted(look.px(2.8), look.px(0.6), -look.px(0.8), -look.px(1.4))
            plot.setTop(plot.top() + self._draw_legend(painter, box))
            top = _round_up(max(map(max, self._series.values())))
            self._draw_axes(painter, plot, top)
            for index, values in enumerate(self._series.values()):
                self._draw_line(
                    painter, [self._point(plot, n, v / top) for n, v in enumerate(values)], index
                )

    def _point(self, plot: QRectF, step: int, share: float) -> QPointF:
        across = step / (self._steps - 1) if self._steps > 1 else 0.5
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * share)

    def _draw_legend(self, painter: QPainter, box: QRectF) -> float:
        """Name each line, wrapping as needed, and return the height used."""
        look = theme()
        font = look.font(SMALL)
        line = look.px(1.3)
        x = y = 0.0
        for index, name in enumerate(self._series):
            ink, marker = _STYLES[index % len(_STYLES)]
            width = QFontMetricsF(font).horizontalAdvance(name) + 1
            if x and x + line + width > box.width():
                x, y = 0, y + line
            draw_icon(painter, marker, QRectF(x, y, look.px(0.8), line), colour(ink))
            draw_text(painter, QRectF(x + look.em, y, width, line), name, font, look.ink)
            x += width + look.px(1.8)
        return y + line

    def _draw_axes(self, painter: QPainter, plot: QRectF, top: float) -> None:
        look = theme()
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(pen(look.line))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            label = QRectF(-look.em, y - look.em, plot.left() + look.px(0.7), 2 * look.em)
            draw_text(painter, label, f"{top * share:g}", look.font(0.75), look.muted, RIGHT)
        every = int(_round_up(self._steps * look.px(3.5) / plot.width())) if self._steps > 4 else 1
        for number in range(1, self._steps + 1):
            if number == 1 or (number % every == 0 and number > every / 2 + (every > 1)):
                x = self._point(plot, number - 1, 0).x()
                label = QRectF(x - 2 * look.em, plot.bottom() + look.px(0.3), 4 * look.em, look.em)
                words = tr("Game 1") if number == 1 else str(number)
                draw_text(painter, label, words, look.font(0.75), look.muted, CENTRE)

    def _draw_line(self, painter: QPainter, points: list[QPointF], index: int) -> None:
        """Draw one series, with as many markers as there is room for."""
        look = theme()
        ink, marker = _STYLES[index % len(_STYLES)]
        line = pen(colour(ink), look.em / 10, dashed=index % 2 == 1)
        painter.setPen(line)
        painter.drawPolyline(QPolygonF(points))
        every = math.ceil(self._steps * look.em / self.width())
        for point in points[::-1][::every]:
            draw_icon(painter, marker, square(point, look.px(0.65)), colour(ink))


def _round_up(value: float) -> float:
    """The next tidy figure for the top of an axis, one whose half is tidy too."""
    if value <= 2:
        return 2
    unit = 10.0 ** math.floor(math.log10(value))
    return next(unit * step for step in (1, 2, 4, 6, 8, 10) if unit * step >= value)
