"""The actions of a route as a row of tiles, with the wasted ones crossed."""

from collections.abc import Sequence

from PyQt5.QtCore import QModelIndex, QRectF, QSize, QStringListModel, Qt, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from models.rush.rules.moves import Drop, Go
from models.rush.rules.steps import Step
from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen, square
from views.look.theme import Themed, colour, mix, theme
from views.rush.art.legend import ARROWS, Legend
from views.rush.art.marks import draw_token

_TILE_EMS, _ROWS = 2.3, 2


class StepList(QListView, Themed):
    """A click picks one action."""

    picked = pyqtSignal(int)

    def __init__(self, name: str, spoken: str) -> None:
        super().__init__()
        self.steps: Sequence[Step] = ()
        self.legend = Legend()
        self._words = QStringListModel(self)
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setModel(self._words)
        self.setItemDelegate(_Tiles(self))
        self.setFlow(QListView.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.NoEditTriggers)
        self.setFrameShape(QFrame.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.NoFocus)
        self.clicked.connect(lambda index: self.picked.emit(index.row()))
        self.restyle()

    def show_steps(self, steps: Sequence[Step], words: list[str], legend: Legend) -> None:
        """Show a route. ``words`` is what a screen reader says of each action."""
        self.steps = steps
        self.legend = legend
        self._words.setStringList(words)

    def mark(self, number: int) -> None:
        """Pick out the action that has just been made, or for -1 none."""
        self.setCurrentIndex(self._words.index(number))

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        self.setFixedHeight(theme().px(_TILE_EMS) * _ROWS + 2)
        self.setGridSize(theme().size(_TILE_EMS, _TILE_EMS))


class _Tiles(QStyledItemDelegate):
    """Paints the tiles of the list that is its parent."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        return theme().size(_TILE_EMS, _TILE_EMS)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        """Draw an arrow or an item, with a minus for a drop and a cross if it was wasted."""
        owner = self.parent()
        look = theme()
        assert isinstance(owner, StepList)
        step = owner.steps[index.row()]
        move = step.move
        box = inset(QRectF(option.rect), look.px(0.14))
        ink = look.error if step.wasted else look.muted if isinstance(move, Go) else look.ink
        fill = mix(look.surface, look.error, 0.1) if step.wasted else look.background
        edge = pen(look.error if step.wasted else look.line)
        if option.state & QStyle.State_Selected:
            fill = colour("error" if step.wasted else "accent")
            ink = look.background
        painter.save()
        painter.setRenderHint(QPainter.Antialiasing)
        draw_panel(painter, box, fill, edge, look.px(0.35))
        icon = ARROWS[move.direction] if isinstance(move, Go) else owner.legend.icon(move.item)
        draw_icon(painter, icon, square(box.center(), look.px(1.25)), ink)
        corners = inset(box, look.px(0.3))
        side = look.px(0.9)
        if isinstance(move, Drop):
            draw_token(painter, corners.bottomRight(), side, "minus-thick", "ink")
        if step.wasted:
            draw_token(painter, corners.topRight(), side, "close-thick", "error")
        painter.restore()
