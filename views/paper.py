"""Pages in black and white, as a PDF. A level is a list of passages, which flow down the pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PyQt5.QtCore import QBuffer, QLineF, QLocale, QRectF, Qt
from PyQt5.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter

from models.files.safe_text import printable
from views.look.painting import CENTRE, LEFT, draw_text, painting, pen
from views.look.theme import font_of

DOTS_PER_INCH = 300
WIDTH, HEIGHT = 2100, 2900
"""What is printed on, in dots. It fits both A4 and Letter."""
TEXT = 42
LINE = 64
THIN, THICK = 3, 9
BLACK, WHITE, GREY = QColor(Qt.black), QColor(Qt.white), QColor(215, 215, 215)

_WRAPPED = int(Qt.AlignLeft | Qt.AlignTop) | Qt.TextWordWrap
_GAP = 90


class Passage(NamedTuple):
    """Something as wide as the page, which is never split."""

    height: float
    draw: Callable[[QPainter, QRectF], object]


def paragraph(text: str, size: float = TEXT, *, bold: bool = False) -> Passage:
    """Plain text, wrapped."""
    text = printable(text)
    font = font_of(size, bold=bold)
    needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, WIDTH - TEXT, 0), _WRAPPED, text)

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setFont(font)
        painter.setPen(BLACK)
        painter.drawText(box, _WRAPPED | Qt.TextDontClip, text)

    return Passage(needed.height() + size * 0.4, draw)


def table(shares: Sequence[float], *rows: Sequence[str]) -> list[Passage]:
    """Ruled rows under a heading, in columns that have these shares of the width."""

    def draw(cells: Sequence[str], painter: QPainter, box: QRectF) -> None:
        left = box.left()
        for share, cell in zip(shares, cells, strict=True):
            room = QRectF(left, box.top(), share * WIDTH - TEXT / 2, box.height())
            write(painter, room, cell, bold=cells is rows[0], align=LEFT)
            left += share * WIDTH
        painter.setPen(pen(BLACK, THIN if cells is rows[0] else 1))
        painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))

    return [*(Passage(LINE, partial(draw, cells)) for cells in rows), space()]


def space() -> Passage:
    """An empty line."""
    return Passage(TEXT, lambda _painter, _box: None)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float = TEXT,
    *,
    bold: bool = False,
    align: int = CENTRE,
) -> None:
    """One line, made smaller if it must be, and at last cut short."""
    text = printable(text)
    needed = QFontMetricsF(font_of(size, bold=bold)).horizontalAdvance(text) or 1
    size *= max(0.55, min(1, 0.96 * box.width() / needed))
    draw_text(painter, box, text, font_of(size, bold=bold), BLACK, align)


def outline(painter: QPainter, box: QRectF, width: float = THIN, fill: QColor = WHITE) -> None:
    """A rectangle."""
    painter.setPen(pen(BLACK, width))
    painter.setBrush(fill)
    painter.drawRect(box)


def as_pdf(title: str, *parts: Sequence[Sequence[Passage]]) -> bytes:
    """Each part begins a page. Each of its groups of passages is kept on one, if it fits on one."""
    file = QBuffer()
    file.open(QBuffer.WriteOnly)
    writer = QPdfWriter(file)
    american = QLocale.system().country() in (QLocale.UnitedStates, QLocale.Canada)
    writer.setPageSize(QPageSize(QPageSize.Letter if american else QPageSize.A4))
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(title)
    left = (writer.width() - WIDTH) / 2
    with painting(writer) as painter:
        for number, page in enumerate((page for part in parts for page in _pages(part)), 1):
            if number > 1:
                writer.newPage()
            top = (writer.height() - HEIGHT - LINE) / 2
            for down, passage in page:
                passage.draw(painter, QRectF(left, top + down, WIDTH, passage.height))
            write(painter, QRectF(left, top + HEIGHT + LINE, WIDTH, LINE), str(number), TEXT * 0.8)
    return bytes(file.data().data())


def _pages(groups: Sequence[Sequence[Passage]]) -> list[list[tuple[float, Passage]]]:
    """The passages of each page, with how far down it they are."""
    pages: list[list[tuple[float, Passage]]] = []
    down = float(HEIGHT)
    for group in groups:
        needed = sum(passage.height for passage in group)
        for passage in group:
            if down + (needed if passage is group[0] else passage.height) > HEIGHT:
                pages.append([])
                down = 0
            pages[-1].append((down, passage))
            down += passage.height
        down += _GAP
    return pages
