"""The enemy's sea: one real button for each cell."""

from functools import partial

from PyQt5.QtCore import QEvent, QRect, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QWidget

from models.battleship.battle.sea import CellState, Sea
from models.battleship.rules import Cell, Rules
from models.battleship.wording import cell_state
from models.words import tr
from views.battleship.art import palette
from views.battleship.art.shots import draw_sight
from views.battleship.board.canvas import SeaCanvas
from views.battleship.board.marks import draw_cursor
from views.battleship.scene import NO_MARKS, Marks
from views.look.painting import draw_panel, painting, shows_focus
from views.look.theme import Themed, faded
from views.widgets.buttons import Pressable


class GuessButton(Pressable):
    """A cell. It is transparent: the panel paints the whole sea, which is far quicker."""

    aimed = pyqtSignal(Cell)
    noticed = pyqtSignal(Cell, bool)
    """Its cell needs repainting; True if the pointer is on it."""

    def __init__(self, cell: Cell, canvas: SeaCanvas) -> None:
        super().__init__(f"guess_{cell.row}_{cell.col}")
        self._cell = cell
        self._canvas = canvas
        self.setUpdatesEnabled(False)
        self.show_state(CellState.UNTRIED)

    def show_state(self, state: CellState) -> None:
        """Stand for a cell in this state."""
        self.state = state
        untried = state is CellState.UNTRIED
        self.setText("" if untried else "o" if state is CellState.MISS else "X")
        self.setAccessibleName(tr("{cell} {state}", cell=self._cell.label, state=cell_state(state)))
        self.setCursor(Qt.PointingHandCursor if untried else Qt.ArrowCursor)

    def show_marks(self, marks: Marks) -> None:
        """Tell screen readers what the panel draws here, if anything."""
        told: list[str] = [tr("Aimed at")] if self._cell in marks.sights else []
        if marks.chances and self._cell in marks.chances.by_cell:
            told.append(
                tr("{chance:.0%} chance of a ship", chance=marks.chances.by_cell[self._cell])
            )
        self.setAccessibleDescription(", ".join(told))

    def event(self, event: QEvent) -> bool:
        """Keep the arrows from the replay bar, whose shortcuts they are during a review."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.ShortcutOverride:
            arrow = self._canvas.stepped(self._cell, event.key()) is not None
            event.setAccepted(arrow and not event.modifiers() & Qt.AltModifier)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if cell := self._canvas.stepped(self._cell, event.key()):
            self.aimed.emit(cell)
        else:
            super().keyPressEvent(event)

    def enterEvent(self, event: QEvent) -> None:
        self.noticed.emit(self._cell, True)

    def leaveEvent(self, event: QEvent) -> None:
        self.noticed.emit(self._cell, False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.noticed.emit(self._cell, self.underMouse())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.noticed.emit(self._cell, False)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The panel paints every cell."""


class GuessPanel(QWidget, Themed):
    """Signals the cell that the player fires at."""

    guessed = pyqtSignal(Cell)

    def __init__(self) -> None:
        super().__init__()
        self.canvas = SeaCanvas(self)
        self._buttons: dict[Cell, GuessButton] = {}
        self._pointed: Cell | None = None
        self.aim = Cell(0, 0)
        self.setObjectName("guess_panel")
        self.setAccessibleName(tr("Enemy waters"))
        self._make_buttons()
        self.setEnabled(False)

    def cell_rect(self, row: int, col: int) -> QRect:
        """Where a cell is in this widget."""
        return self.canvas.cell_rect(row, col)

    def minimumSizeHint(self) -> QSize:
        return self.canvas.smallest

    def show_sea(self, sea: Sea, marks: Marks = NO_MARKS) -> None:
        """Show the sea, and tell each button its state."""
        before, old_marks = self.canvas.sea, self.canvas.marks
        self.canvas.show_sea(sea, marks)
        if sea.size != before.size:
            self._make_buttons()
        if sea != before:
            states = sea.states
            for cell, button in self._buttons.items():
                if (state := states.get(cell, CellState.UNTRIED)) is not button.state:
                    button.show_state(state)
        if marks != old_marks:
            for button in self._buttons.values():
                button.show_marks(marks)

    def aim_at(self, cell: Cell | None = None) -> None:
        """Put the keyboard cursor on a cell, or where it last was. Tab stops only there."""
        self._buttons[self.aim].setFocusPolicy(Qt.ClickFocus)
        self.aim = cell or self.aim
        self._buttons[self.aim].setFocusPolicy(Qt.StrongFocus)
        self._buttons[self.aim].setFocus()
        self.canvas.update_cells([(self.aim,)])

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.canvas.paint(painter, event.region())
            self._draw_aim(painter)

    def _draw_aim(self, painter: QPainter) -> None:
        cursor = self.aim if shows_focus(self._buttons[self.aim]) else None
        cell = cursor or self._pointed
        if cell is None or not self.isEnabled():
            return
        box = self.canvas.box_of((cell,))
        if self._buttons[cell].state is CellState.UNTRIED:
            draw_panel(painter, box, faded(palette.FOAM, 0.18), radius=box.width() * 0.18)
            if cell not in self.canvas.marks.sights:
                draw_sight(painter, box, palette.BRIGHT)
        if cursor:
            draw_cursor(painter, box)

    def _make_buttons(self) -> None:
        """Have one button for each cell of the sea, and aim at its middle."""
        size = self.canvas.sea.size
        before = self._buttons
        self._buttons = {
            cell: before.pop(cell) if cell in before else self._new_button(cell)
            for cell in Rules(size=size).cells
        }
        for button in before.values():
            button.setParent(None)  # type: ignore[call-overload]
            button.deleteLater()
        self.aim = Cell(size // 2 - 1, size // 2 - 1)
        self._pointed = None
        for cell, button in self._buttons.items():
            button.setFocusPolicy(Qt.StrongFocus if cell == self.aim else Qt.ClickFocus)
        self.restyle()

    def _new_button(self, cell: Cell) -> GuessButton:
        button = GuessButton(cell, self.canvas)
        button.setParent(self)
        button.activated.connect(partial(self._guess, cell))
        button.aimed.connect(self.aim_at)
        button.noticed.connect(self._notice)
        button.show()
        return button

    def restyle(self) -> None:
        for cell, button in self._buttons.items():
            button.setGeometry(self.cell_rect(*cell))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _notice(self, cell: Cell, pointed: bool) -> None:
        before = self._pointed
        self._pointed = cell if pointed and cell in self._buttons else None
        self.canvas.update_cells((each,) for each in (cell, before, self.aim) if each)

    def _guess(self, cell: Cell) -> None:
        self.aim_at(cell)
        self.guessed.emit(cell)
