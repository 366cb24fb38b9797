"""The editor's table, with the keys of a spreadsheet."""

from PyQt5.QtCore import QItemSelectionModel, QModelIndex, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QKeySequence
from PyQt5.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QTableView,
    QWidget,
)

from models.backpack.editor.pasting import copied
from models.words import tr
from views.backpack.editor.table_model import (
    NAME,
    NOTES,
    REQUIRED,
    SHAPE,
    TWIST,
    VALUE,
    CellArt,
    TableModel,
)
from views.look.theme import Themed, theme
from views.widgets.table_header import TableHeader

_COLUMN_EMS = (0, 7.5, 4.6, 7.8, 5.4, 11.5, 4.2, 0)
_NARROW_TWIST = 7.5


class EditorTable(QTableView, Themed):
    """While typing, Tab goes on to the next cell. Otherwise it leaves the table."""

    paste_wanted = pyqtSignal(int, int)
    """At this row and column."""
    removal_wanted = pyqtSignal(list)

    def __init__(self) -> None:
        super().__init__()
        self.table_model = TableModel(self)
        self.setObjectName("table")
        self.setAccessibleName(tr("Travellers and items"))
        self.setHorizontalHeader(TableHeader(self))
        self.setModel(self.table_model)
        self.setItemDelegate(CellArt(self))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.Fixed)
        for column, ems in enumerate(_COLUMN_EMS):
            mode = QHeaderView.Fixed if ems else QHeaderView.Stretch
            self.horizontalHeader().setSectionResizeMode(column, mode)
        self.verticalHeader().setHighlightSections(False)
        self.clicked.connect(self._tick)
        self.restyle()

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        self.verticalHeader().setDefaultSectionSize(theme().px(2.1))
        self.verticalHeader().setFixedWidth(theme().px(3))
        for column, ems in enumerate(_COLUMN_EMS):
            if ems:
                self.setColumnWidth(column, theme().px(ems))
        if self.isColumnHidden(NOTES):
            self.setColumnWidth(TWIST, theme().px(_NARROW_TWIST))

    def show_shapes(self, shown: bool) -> None:
        """Have a column of shapes or not. The notes make way for it, and for the painter."""
        self.setColumnHidden(SHAPE, not shown)
        self.setColumnHidden(NOTES, shown)
        self.restyle()

    def go_to(self, row: int, column: int, *, typing: bool = False, atop: bool = False) -> None:
        """Put the cursor on the nearest cell; perhaps scroll it to the top, or start typing."""
        index = self.table_model.index(min(row, len(self.table_model.lines) - 1), column)
        self.setFocus()
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.ClearAndSelect)
        self.scrollTo(index, QTableView.PositionAtTop if atop else QTableView.EnsureVisible)
        if typing:
            self.edit(index)

    def finish_typing(self) -> None:
        """Hand over what is half typed."""
        for field in self.findChildren(QLineEdit):
            if not field.isHidden():
                self.commitData(field)
                self.closeEditor(field, QAbstractItemDelegate.NoHint)

    def ask_to_paste(self) -> None:
        """Ask for the clipboard to go in at the cursor."""
        self.finish_typing()
        here = self.currentIndex()
        self.paste_wanted.emit(max(here.row(), 0), max(here.column(), 0))

    def ask_to_remove(self) -> None:
        """Ask for every row with a selected cell to go."""
        self.finish_typing()
        here = self.currentIndex()
        rows = sorted({index.row() for index in self.selectedIndexes()} or {max(here.row(), 0)})
        self.removal_wanted.emit(rows)
        self.go_to(rows[0], max(here.column(), 0))

    def closeEditor(self, field: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter go down; from the figures of the last row, to the next name."""
        super().closeEditor(field, hint)
        if hint == QAbstractItemDelegate.SubmitModelCache:
            row, column = self.currentIndex().row() + 1, self.currentIndex().column()
            finished = row >= len(self.table_model.lines) - 1 and column >= VALUE
            self.go_to(row, NAME if finished else column)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes on over the tick box, in which nothing is typed, to the twist."""
        here = self.currentIndex()
        if forward and here.column() == REQUIRED and self.hasFocus():
            self.go_to(here.row(), TWIST, typing=True)
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.currentIndex()
        typing = self.state() == QTableView.EditingState
        enter = event.key() in (Qt.Key_Return, Qt.Key_Enter)
        if typing:
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.Paste):
            self.ask_to_paste()
        elif event.matches(QKeySequence.Copy):
            self._copy()
        elif event.matches(QKeySequence.Cut):
            self._copy()
            self._clear()
        elif event.key() in (Qt.Key_Delete, Qt.Key_Backspace):
            self._clear()
        elif here.column() == REQUIRED and (enter or event.key() == Qt.Key_Space):
            self._tick(here)
        elif enter and here.isValid() and here.column() != NOTES:
            self.edit(here)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Typing in a cell that takes no text must not move the cursor."""

    def _tick(self, index: QModelIndex) -> None:
        """Make an item required, or not."""
        line = self.table_model.lines[index.row()]
        if index.column() == REQUIRED and any(line.cells) and not line.traveller:
            self.table_model.setData(index, "" if line.required else "yes")

    def _selected(self) -> list[tuple[int, int]]:
        return [(i.row(), i.column()) for i in self.selectedIndexes() if i.column() != NOTES]

    def _clear(self) -> None:
        """Empty the selected cells, or remove the rows if they are selected whole."""
        if self.selectionModel().selectedRows():
            self.ask_to_remove()
        else:
            self.table_model.cells_typed.emit(dict.fromkeys(self._selected(), ""))

    def _copy(self) -> None:
        selected = self._selected()
        lines = self.table_model.lines
        rows, columns = (sorted({cell[axis] for cell in selected}) for axis in (0, 1))
        table = ([lines[row].cells[n] for n in columns] for row in rows)
        QApplication.clipboard().setText(copied(table))
