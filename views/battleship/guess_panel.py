"""The enemy's sea: one real button for each cell."""

from functools import partial

from PyQt5.QtCore import QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from models.battleship.rules import SIZE, Cell, Rules
from models.battleship.sea import Sea
from views.battleship.board import Board, Chances, stepped
from views.buttons import Pressable
from views.icons import draw_icon
from views.painting import draw_panel, inset, pen, shows_focus
from views.theme import Themed, faded, theme

_MARKS = (("untried", ""), ("miss", "o"), ("hit", "X"), ("sunk", "X"))


class GuessButton(Pressable):
    """A cell. The panel paints the sea under it, so it draws only the aim."""

    aimed = pyqtSignal(Cell)

    def __init__(self, cell: Cell) -> None:
        """Stand for an untried cell."""
        super().__init__(f"guess_{cell.row}_{cell.col}")
        self._cell, self._state = cell, ""
        self._chance: float | None = None
        self.setFocusPolicy(Qt.ClickFocus)
        self.show_state("untried")

    def show_state(self, state: str) -> None:
        """Be ``untried``, ``miss``, ``hit`` or ``sunk``."""
        self._state = state
        self.setText(dict(_MARKS)[state])
        self.setAccessibleName(f"{self._cell.label} {state}")
        self.setCursor(Qt.PointingHandCursor if state == "untried" else Qt.ArrowCursor)

    def show_chance(self, chance: float | None) -> None:
        """Tell screen readers the chance that the panel draws here, if any."""
        self._chance = chance
        self.setAccessibleDescription("" if chance is None else f"{chance:.0%} chance of a ship")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the aim with the arrows."""
        if cell := stepped(self._cell, event.key()):
            self.aimed.emit(cell)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Nearly every button has nothing to draw."""
        if self.isEnabled() and (self.underMouse() or self.hasFocus()):
            super().paintEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw a sight on an untried cell under the pointer or the keyboard cursor."""
        if self._state == "untried" and (self.underMouse() or shows_focus(self)):
            accent, side = theme().accent, box.width()
            draw_panel(painter, box, faded(accent, 0.15), pen(accent, side / 24), side * 0.18)
            if not self._chance:
                draw_icon(painter, "crosshairs", inset(box, side * 0.2), accent)


class GuessPanel(Board, Themed):
    """Signals the cell that the player fires at."""

    guessed = pyqtSignal(Cell)

    def __init__(self) -> None:
        """Make the hundred buttons, disabled."""
        super().__init__("guess_panel", "Enemy waters")
        self._buttons = {cell: GuessButton(cell) for cell in Rules().cells}
        self._aim = Cell(SIZE // 2 - 1, SIZE // 2 - 1)
        for cell, button in self._buttons.items():
            button.setParent(self)
            button.pressed_once.connect(partial(self._guess, cell))
            button.aimed.connect(self.aim_at)
        self._buttons[self._aim].setFocusPolicy(Qt.StrongFocus)
        self.setEnabled(False)

    def show_sea(self, sea: Sea, chances: Chances | None = None) -> None:
        """Show the sea, and tell each button its state."""
        if sea != self.sea:
            states = sea.states
            for cell, _ in states.items() ^ self.sea.states.items():
                self._buttons[cell].show_state(states.get(cell, "untried"))
        if chances != self.chances:
            odds = chances.by_cell if chances else {}
            for cell, button in self._buttons.items():
                button.show_chance(odds.get(cell))
        super().show_sea(sea, chances)

    def aim_at(self, cell: Cell | None = None) -> None:
        """Put the keyboard cursor on a cell, or where it last was. Tab stops only there."""
        self._buttons[self._aim].setFocusPolicy(Qt.ClickFocus)
        self._aim = cell or self._aim
        self._buttons[self._aim].setFocusPolicy(Qt.StrongFocus)
        self._buttons[self._aim].setFocus()

    def restyle(self) -> None:
        """Keep each button over its cell."""
        for cell, button in self._buttons.items():
            button.setGeometry(self.cell_rect(*cell))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Move the buttons with the cells."""
        self.restyle()

    def _guess(self, cell: Cell) -> None:
        """Pass a click on."""
        self.aim_at(cell)
        self.guessed.emit(cell)
