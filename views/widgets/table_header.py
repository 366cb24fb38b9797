"""The headings of a table."""

from PyQt5.QtCore import QLineF, QRect, QRectF, Qt
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QHeaderView, QTableView

from views.look.painting import LEFT, draw_paragraph, pen
from views.look.theme import theme


class TableHeader(QHeaderView):
    """Shrinks or wraps a long heading, as our labels do, where Qt would cut it."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(Qt.Horizontal, table)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        look = theme()
        box = QRectF(rect)
        words = self.model().headerData(section, Qt.Horizontal, Qt.DisplayRole)
        align = self.model().headerData(section, Qt.Horizontal, Qt.TextAlignmentRole) or LEFT
        painter.fillRect(box, look.surface)
        painter.setPen(pen(look.line))
        painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()).translated(0, -0.5))
        room = box.adjusted(look.px(0.3), 0, -look.px(0.3), 0)
        draw_paragraph(painter, room, words, look.font(), look.muted, align)
