"""The rows of the editor's table, as Qt's views ask for them, and how a cell is drawn."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PyQt5.QtCore import QAbstractTableModel, QModelIndex, QObject, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from models.backpack.rules.shapes import Polyomino, Square
from models.words import tr, tr_noop
from views.backpack.art.item_icons import icon_for
from views.backpack.art.things import square_box
from views.look.icons import draw_icon
from views.look.painting import (
    LEFT,
    RIGHT,
    draw_panel,
    draw_paragraph,
    draw_text,
    inset,
    pen,
    tip_for,
)
from views.look.theme import SMALL, mix, theme

HEADINGS = (
    tr_noop("Name"),
    tr_noop("Weight (kg)"),
    tr_noop("Value"),
    tr_noop("Capacity (kg)"),
    tr_noop("Required"),
    tr_noop("Twist"),
    tr_noop("Shape"),
    tr_noop("Notes"),
)
NAME, WEIGHT, VALUE, CAPACITY, REQUIRED, TWIST, SHAPE, NOTES = range(len(HEADINGS))
FIGURES = (WEIGHT, VALUE, CAPACITY)
TINT = 0.12
"""How strongly a selection or a fault colours a cell."""

_TOP = QModelIndex()


class TableLine(NamedTuple):
    """A row's cells as they were typed, and what has been made of them."""

    cells: tuple[str, ...]
    traveller: bool
    required: bool
    faults: Mapping[int, str]
    """The cause, by column."""
    note: str
    squares: frozenset[Square] = frozenset()


_SPARE = TableLine(("",) * NOTES, False, False, {}, "")


class TableModel(QAbstractTableModel):
    """The lines that it is handed, and then a spare one to type in."""

    cells_typed = pyqtSignal(object)
    """New texts, by row and column."""

    def __init__(self, table: QObject) -> None:
        """Start with only the spare line, and live as long as the table."""
        super().__init__(table)
        self.lines = [_SPARE]

    def show_lines(self, lines: Sequence[TableLine]) -> None:
        """Change the lines without a reset, which would lose the cursor."""
        before, after = len(self.lines), len(lines) + 1
        if after > before:
            self.beginInsertRows(_TOP, before, after - 1)
        elif after < before:
            self.beginRemoveRows(_TOP, after, before - 1)
        self.lines = [*lines, _SPARE]
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()
        self.dataChanged.emit(self.index(0, 0), self.index(after - 1, NOTES))

    def rowCount(self, parent: QModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: QModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def headerData(self, section: int, way: Qt.Orientation, role: int = Qt.DisplayRole) -> Any:
        if role == Qt.TextAlignmentRole:
            return RIGHT if way == Qt.Vertical or section in FIGURES else LEFT
        if role == Qt.DisplayRole:
            return str(tr(HEADINGS[section])) if way == Qt.Horizontal else section + 1
        return None

    def flags(self, index: QModelIndex) -> Qt.ItemFlags:
        """Names, figures, twists and shapes are typed."""
        usual = super().flags(index)
        return usual | Qt.ItemIsEditable if index.column() not in (REQUIRED, NOTES) else usual

    def data(self, index: QModelIndex, role: int = Qt.DisplayRole) -> Any:
        """A cell's text; for a screen reader or a tooltip, with its fault."""
        line = self.lines[index.row()]
        column = index.column()
        text = (*line.cells, line.note)[column]
        fault = line.faults.get(column, "")
        if role in (Qt.DisplayRole, Qt.EditRole):
            return str(text)
        if role == Qt.AccessibleTextRole:
            return ", ".join(filter(None, (tr(HEADINGS[column]), text or tr("empty"), fault)))
        if role == Qt.ToolTipRole and (fault or column in (NAME, TWIST, NOTES)):
            return tip_for(fault or text)
        return None

    def setData(self, index: QModelIndex, value: Any, role: int = Qt.EditRole) -> bool:
        """Pass on what was typed. It comes back through ``show_lines``."""
        self.cells_typed.emit({(index.row(), index.column()): str(value)})
        return True


class CellArt(QStyledItemDelegate):
    """Draws a cell in the theme: a faulty one has a sign and an edge."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        """Draw the background, an icon if there is one, and the text."""
        look = theme()
        model = index.model()
        column = index.column()
        assert isinstance(model, TableModel)
        line = model.lines[index.row()]
        box = QRectF(option.rect)
        faulty = column in line.faults
        selected = option.state & QStyle.State_Selected
        fill = look.background if line.traveller else look.surface
        if faulty or selected:
            fill = mix(look.surface, look.accent if selected else look.error, TINT)
        painter.save()
        painter.fillRect(box, fill)
        painter.setRenderHint(QPainter.Antialiasing)
        if option.state & QStyle.State_HasFocus:
            draw_panel(painter, box, None, pen(look.accent, look.em / 7), look.px(0.2))
        elif faulty:
            draw_panel(painter, inset(box, 1), None, pen(look.error), look.px(0.2))
        box.adjust(look.px(0.4), 0, -look.px(0.4), 0)
        if icon := "alert-circle" if faulty else _icon(line, column):
            spot = QRectF(box.left(), box.top(), look.px(1.25), box.height())
            draw_icon(painter, icon, spot, look.error if faulty else look.muted)
            box.setLeft(spot.right() + look.px(0.4))
        if column == NOTES:
            ink = look.error if line.faults else look.muted
            draw_paragraph(painter, box, line.note, look.font(SMALL), ink)
        elif column == SHAPE and line.squares:
            _draw_shape(painter, inset(box, look.px(0.25)), Polyomino(line.squares).turned(0))
        elif column == NAME and line is _SPARE:
            draw_text(painter, box, tr("A new item"), look.font(), look.muted)
        elif column != REQUIRED or faulty:
            align = RIGHT if column in FIGURES else LEFT
            draw_text(painter, box, line.cells[column], look.font(), look.ink, align)
        painter.restore()


def _draw_shape(painter: QPainter, box: QRectF, shape: Polyomino) -> None:
    side = min(box.height() // max(shape.height, 3), box.width() // shape.width)
    origin = QPointF(box.left(), int(box.center().y() - side * shape.height / 2))
    for square in shape.squares:
        painter.fillRect(square_box(square, origin, side).adjusted(0, 0, -0.6, -0.6), theme().ink)


def _icon(line: TableLine, column: int) -> str:
    """The icon of a cell that has no fault, if it has one."""
    if column == NAME and any(line.cells):
        return "hiking" if line.traveller else icon_for(line.cells[NAME])
    if column == NAME and line is _SPARE:
        return "plus"
    if column == REQUIRED and any(line.cells) and not line.traveller:
        return "checkbox-marked" if line.required else "checkbox-blank-outline"
    return ""
