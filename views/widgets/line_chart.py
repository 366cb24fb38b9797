"""A small line chart, whose lines differ in marker and dash as well as in colour."""

import math
from collections.abc import Mapping, Sequence

from PyQt5.QtCore import QLineF, QPointF, QRectF, QSize
from PyQt5.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PyQt5.QtWidgets import QSizePolicy, QWidget

from views.look.icons import draw_icon
from views.look.painting import CENTRE, RIGHT, draw_text, painting, pen, square
from views.look.theme import SMALL, colour, theme

_STYLES = (
    ("accent", "circle"),
    ("gold", "triangle"),
    ("good", "square"),
    ("hit", "rhombus"),
    ("ink", "star"),
)


class LineChart(QWidget):
    """Series of values from zero up, drawn left to right over the same steps."""

    def __init__(self, empty: str = "", unit: str = "") -> None:
        """``empty`` is shown while there is no data; ``unit`` follows each figure on the axis."""
        super().__init__()
        self._empty, self._unit = empty, unit
        self._series: Mapping[str, Sequence[float]] = {}
        self._steps = 0
        self._cursor: int | None = None
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_series(
        self, series: Mapping[str, Sequence[float]], *, steps: int = 0, cursor: int | None = None
    ) -> None:
        """Show named series over at least so many steps, perhaps with one step marked."""
        self._series = {name: values for name, values in series.items() if values}
        self._steps = max([steps, *map(len, self._series.values())])
        self._cursor = cursor
        self.setAccessibleName(
            f"Chart of {', '.join(self._series)}" if self._series else self._empty
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Enough for an axis and a legend."""
        return theme().size(8, 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the legend, the axis and the lines."""
        look, box = theme(), QRectF(self.rect())
        with painting(self) as painter:
            if not self._series:
                draw_text(painter, box, self._empty, look.font(SMALL), look.muted, CENTRE)
                return
            plot = box.adjusted(look.px(2.8), look.px(0.6), -look.px(0.5), -look.px(0.6))
            plot.setTop(plot.top() + self._draw_legend(painter, box))
            top = _round_up(max(max(values) for values in self._series.values()))
            self._draw_axis(painter, plot, top)
            for index, values in enumerate(self._series.values()):
                self._draw_line(
                    painter, [self._point(plot, n, v / top) for n, v in enumerate(values)], index
                )

    def _point(self, plot: QRectF, step: int, share: float) -> QPointF:
        """Where a value goes."""
        across = step / (self._steps - 1) if self._steps > 1 else 0.5
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * share)

    def _draw_legend(self, painter: QPainter, box: QRectF) -> float:
        """Name each line, wrapping as needed, and return the height used."""
        look = theme()
        font, line = look.font(SMALL), look.px(1.3)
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

    def _draw_axis(self, painter: QPainter, plot: QRectF, top: float) -> None:
        """Rule the plot at the bottom, middle and top, and mark the cursor."""
        look = theme()
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(pen(look.line))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            label = QRectF(-look.em, y - look.em, plot.left() + look.px(0.7), 2 * look.em)
            draw_text(
                painter, label, f"{top * share:g}{self._unit}", look.font(0.75), look.muted, RIGHT
            )
        if self._cursor is not None:
            painter.setPen(pen(look.ink))
            painter.drawLine(self._point(plot, self._cursor, 0), self._point(plot, self._cursor, 1))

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
