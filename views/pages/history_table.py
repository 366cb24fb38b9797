"""The list of past games. Only the rows in sight are ever formatted."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from PyQt5.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QPainter
from PyQt5.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from models.play.record import Result
from models.store.history import HistoryEntry
from models.words import tr, tr_noop
from views.look.painting import draw_paragraph
from views.look.theme import Themed, theme
from views.widgets.table_header import TableHeader

_COLUMNS = (
    (tr_noop("When"), 9.8),
    (tr_noop("Game"), 7.4),
    (tr_noop("Level"), 0),
    (tr_noop("Result"), 0),
    (tr_noop("Your shooting"), 9),
    (tr_noop("Help"), 7),
)
_GRADE = 4


class _Entries(QAbstractTableModel):
    """Presents entries as rows of text."""

    def __init__(self, table: QTableView, titles: Mapping[str, str]) -> None:
        super().__init__(table)
        self.entries: Sequence[HistoryEntry] = ()
        self._titles = titles

    def rowCount(self, parent: QModelIndex | None = None) -> int:
        return len(self.entries)

    def columnCount(self, parent: QModelIndex | None = None) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        named = role == Qt.DisplayRole and orientation == Qt.Horizontal
        return str(tr(_COLUMNS[section][0])) if named else None

    def data(self, index: QModelIndex, role: int = 0) -> Any:
        if role != Qt.DisplayRole or not index.isValid():
            return None
        entry = self.entries[index.row()]
        result = entry.result
        stars = "★" * result.stars + " " if result and result.stars else ""
        unfinished = tr("Unfinished · {progress}", progress=entry.summary)
        outcome = stars + (entry.summary if entry.finished else unfinished)
        used = ((tr("helped"), result.hinted), (tr("undo"), result.undid)) if result else ()
        helps = ", ".join(word for word, was in used if was)
        game = self._titles.get(entry.game, "")
        day, _, time = entry.when.partition(" ")
        when = day and tr("{day} {time}", day=date.fromisoformat(day), time=time)
        cells = (when, game, entry.title, outcome, _grade(result), helps)
        return str(cells[index.column()])  # Qt shows nothing for a Message.


class _FittedCells(QStyledItemDelegate):
    """Wraps or shrinks a long text, as our labels do, where Qt would cut it."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        style = option.widget.style()
        style.drawPrimitive(QStyle.PE_PanelItemViewItem, option, painter, option.widget)
        selected = option.state & QStyle.State_Selected
        ink = option.palette.highlightedText() if selected else option.palette.text()
        box = QRectF(option.rect).adjusted(4, 0, -4, 0)
        draw_paragraph(painter, box, index.data(), theme().font(), ink.color())


class HistoryTable(QTableView, Themed):
    """One row for each game, of which one is selected."""

    opened = pyqtSignal()
    selected = pyqtSignal()

    def __init__(self, titles: Mapping[str, str]) -> None:
        super().__init__()
        self._rows = _Entries(self, titles)
        self.setHorizontalHeader(TableHeader(self))
        self.setModel(self._rows)
        self.setObjectName("history_table")
        self.setAccessibleName(tr("Past and unfinished games"))
        self.setSelectionBehavior(QTableView.SelectRows)
        self.setSelectionMode(QTableView.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setItemDelegate(_FittedCells(self))
        self.verticalHeader().hide()
        self.doubleClicked.connect(self.opened)
        self.selectionModel().selectionChanged.connect(self.selected)
        self.restyle()

    @property
    def entry(self) -> HistoryEntry | None:
        """The selected game."""
        rows = self.selectionModel().selectedRows()
        return self._rows.entries[rows[0].row()] if rows else None

    def show_entries(self, entries: Sequence[HistoryEntry]) -> None:
        """List these games, keeping the selection unless there is a newer game to see."""
        kept = self.entry if entries[:1] == self._rows.entries[:1] else None
        self._rows.beginResetModel()
        self._rows.entries = entries
        self._rows.endResetModel()
        self.setColumnHidden(_GRADE, not any(_grade(entry.result) for entry in entries))
        ids = [entry.id for entry in entries]
        self.selectRow(ids.index(kept.id) if kept and kept.id in ids else 0)
        self.scrollTo(self.currentIndex())
        self.selected.emit()

    def restyle(self) -> None:
        header = self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(theme().px(2))
        for number, (_, ems) in enumerate(_COLUMNS):
            header.setSectionResizeMode(number, QHeaderView.Fixed if ems else QHeaderView.Stretch)
            header.resizeSection(number, theme().px(ems * 1.05))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key_Return, Qt.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)


def _grade(result: Result | None) -> str:
    """The shots wasted or, in an older game that has not been reviewed since, its accuracy."""
    if result and result.wasted is not None:
        return tr("{wasted:.1f} shots wasted", wasted=result.wasted)
    if result and result.accuracy is not None:
        return tr("{accuracy:.0%} accuracy", accuracy=result.accuracy / 100)
    return ""
