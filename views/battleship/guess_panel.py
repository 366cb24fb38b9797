"""The enemy's sea: one real button for each cell."""

from functools import partial

from PyQt5.QtCore import QEvent, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from models.battleship.rules import SIZE, Cell, Rules
from models.battleship.sea import CellState, Sea
from models.battleship.wording import cell_state
from views.battleship.board import SeaBoard, stepped
from views.battleship.scene import Chances
from views.look.icons import draw_icon
from views.look.painting import draw_focus, draw_panel, inset, pen, shows_focus
from views.look.theme import Themed, faded, theme
from views.widgets.buttons import Pressable


class GuessButton(Pressable):
    """A cell. It is transparent: the panel paints the whole sea, which is far quicker."""

    aimed = pyqtSignal(Cell)
    noticed = pyqtSignal(Cell, bool)
    """Its cell needs repainting; True if the pointer is on it."""

    def __init__(self, cell: Cell) -> None:
        """Stand for an untried cell."""
        super().__init__(f"guess_{cell.row}_{cell.col}")
        self._cell = cell
        self.setFocusPolicy(Qt.ClickFocus)
        self.setUpdatesEnabled(False)
        self.show_state(CellState.UNTRIED)

    def show_state(self, state: CellState) -> None:
        """Stand for a cell in this state."""
        self.state, untried = state, state is CellState.UNTRIED
        self.setText("" if untried else "o" if state is CellState.MISS else "X")
        self.setAccessibleName(f"{self._cell.label} {cell_state(state)}")
        self.setCursor(Qt.PointingHandCursor if untried else Qt.ArrowCursor)

    def show_chance(self, chance: float | None) -> None:
        """Tell screen readers the chance that the panel draws here, if any."""
        self.setAccessibleDescription("" if chance is None else f"{chance:.0%} chance of a ship")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the aim with the arrows."""
        if cell := stepped(self._cell, event.key()):
            self.aimed.emit(cell)
        else:
            super().keyPressEvent(event)

    def enterEvent(self, event: QEvent) -> None:
        """The pointer has come."""
        self.noticed.emit(self._cell, True)

    def leaveEvent(self, event: QEvent) -> None:
        """The pointer has gone."""
        self.noticed.emit(self._cell, False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The keyboard cursor has come."""
        self.noticed.emit(self._cell, self.underMouse())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The keyboard cursor has gone."""
        super().focusOutEvent(event)
        self.noticed.emit(self._cell, False)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Leave it to the panel."""


class GuessPanel(SeaBoard, Themed):
    """Signals the cell that the player fires at."""

    guessed = pyqtSignal(Cell)

    def __init__(self) -> None:
        """Make the hundred buttons, disabled."""
        super().__init__("guess_panel", "Enemy waters")
        self._buttons = {cell: GuessButton(cell) for cell in Rules().cells}
        self._pointed: Cell | None = None
        self.aim = Cell(SIZE // 2 - 1, SIZE // 2 - 1)
        for cell, button in self._buttons.items():
            button.setParent(self)
            button.pressed_once.connect(partial(self._guess, cell))
            button.aimed.connect(self.aim_at)
            button.noticed.connect(self._notice)
        self._buttons[self.aim].setFocusPolicy(Qt.StrongFocus)
        self.setEnabled(False)

    def show_sea(self, sea: Sea, chances: Chances | None = None) -> None:
        """Show the sea, and tell each button its state."""
        if sea != self.sea:
            states = sea.states
            for cell, _ in states.items() ^ self.sea.states.items():
                self._buttons[cell].show_state(states.get(cell, CellState.UNTRIED))
        if chances != self.chances:
            odds = chances.by_cell if chances else {}
            for cell, button in self._buttons.items():
                button.show_chance(odds.get(cell))
        super().show_sea(sea, chances)

    def aim_at(self, cell: Cell | None = None) -> None:
        """Put the keyboard cursor on a cell, or where it last was. Tab stops only there."""
        self._buttons[self.aim].setFocusPolicy(Qt.ClickFocus)
        self.aim = cell or self.aim
        self._buttons[self.aim].setFocusPolicy(Qt.StrongFocus)
        self._buttons[self.aim].setFocus()
        self.update_cells([(self.aim,)])

    def draw_over(self, painter: QPainter) -> None:
        """Draw a sight on an untried cell under the pointer or the cursor, and the cursor."""
        cursor = self.aim if shows_focus(self._buttons[self.aim]) else None
        cell, accent = cursor or self._pointed, theme().accent
        if cell is None or not self.isEnabled():
            return
        box = self.box_of((cell,))
        radius = box.width() * 0.18
        if self._buttons[cell].state is CellState.UNTRIED:
            draw_panel(painter, box, faded(accent, 0.15), pen(accent, box.width() / 24), radius)
            if not self.chances:
                draw_icon(painter, "crosshairs", inset(box, box.width() * 0.2), accent)
        if cursor:
            draw_focus(painter, box, radius, dashed=True)

    def restyle(self) -> None:
        """Keep each button over its cell."""
        for cell, button in self._buttons.items():
            button.setGeometry(self.cell_rect(*cell))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Move the buttons with the cells."""
        self.restyle()

    def _notice(self, cell: Cell, pointed: bool) -> None:
        """Move the sight."""
        before = self._pointed
        self._pointed = cell if pointed else None
        self.update_cells((each,) for each in (cell, before, self.aim) if each)

    def _guess(self, cell: Cell) -> None:
        """Pass a click on."""
        self.aim_at(cell)
        self.guessed.emit(cell)
