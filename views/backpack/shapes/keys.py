"""The keyboard's way around a board with shapes."""

from PyQt5.QtCore import QObject, QPointF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QWidget

from models.backpack.rules.layout import Spot
from views.backpack.shapes.board import ShapeBoard
from views.widgets.focus import ARROWS

OUT_KEYS = (Qt.Key_0, Qt.Key_Delete, Qt.Key_Backspace)
"""These take a thing out of its bag, on either board."""


class ShapeKeys(QObject):
    """The focus is the cursor. Only one thing at a time is a stop for Tab."""

    fit_wanted = pyqtSignal(int, object)
    """A thing is to be held over its next free spot in a bag, or for None in any."""
    rule_out_wanted = pyqtSignal(int)

    def __init__(self, board: ShapeBoard) -> None:
        super().__init__(board)
        self._board = board
        board.picked.connect(self.go_to)
        board.pressed.connect(self._choose)

    @property
    def item(self) -> int | None:
        """The thing in hand, or else the one with the focus, if any has."""
        board = self._board
        if board.scene.held is not None:
            return board.scene.held
        focused = board.window().focusWidget()
        return next((n for n, handle in enumerate(board.things) if handle is focused), None)

    def go_to(self, item: int | None = None) -> None:
        """Focus a thing, or else the first."""
        board = self._board
        stop = board.things[self._reading_order()[0] if item is None else item]
        for handle in board.things:
            handle.setFocusPolicy(Qt.TabFocus if handle is stop else Qt.NoFocus)
        QWidget.setTabOrder(stop, board.bags[0])
        stop.setFocus()

    def press(self, event: QKeyEvent) -> None:
        """Answer a key."""
        if (item := self.item) is not None:
            self._press_on(item, event)
        elif event.key() in ARROWS:
            self.go_to()

    def _press_on(self, item: int, event: QKeyEvent) -> None:
        board = self._board
        key = event.key()
        if key in ARROWS:
            move = self._browse if board.scene.held is None else self._carry
            move(item, *ARROWS[Qt.Key(key)])
        elif key in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter) and not event.isAutoRepeat():
            self._choose(item)
        elif key == Qt.Key_R:
            if board.scene.held is None:
                self._choose(item)
            board.turn(-1 if event.modifiers() & Qt.ShiftModifier else 1)
        elif key == Qt.Key_X:
            self.rule_out_wanted.emit(item)
        elif key in OUT_KEYS:
            board.out_wanted.emit(item)
        elif 0 <= key - Qt.Key_1 < len(board.bags):
            self.fit_wanted.emit(item, key - Qt.Key_1)
            if board.scene.spot:
                board.aim_by_key(board.scene.spot)

    def _choose(self, item: int) -> None:
        """Put down what is in hand, or pick a thing up: one from the table goes over a bag."""
        board = self._board
        self.go_to(item)
        if board.scene.held == item:
            board.placed.emit()
        elif board.scene.layout[item]:
            board.picked.emit(item)
        else:
            self.fit_wanted.emit(item, None)

    def _middle(self, item: int) -> QPointF:
        return self._board.plan.box(item, self._board.scene.layout[item]).center()

    def _reading_order(self) -> list[int]:
        """The table row by row, and then each bag."""
        board = self._board

        def place(item: int) -> tuple[float, ...]:
            home = board.plan.homes[item]
            return board.scene.layout[item] or (-1, home.bottom(), home.left())

        return sorted(range(len(board.things)), key=place)

    def _browse(self, item: int, across: int, down: int) -> None:
        """Go to the next thing as they are read, or to the nearest above or below."""
        order = self._reading_order()
        if across:
            self.go_to(order[(order.index(item) + across) % len(order)])
            return
        ways = {other: self._middle(other) - self._middle(item) for other in order}
        ahead = [other for other in order if ways[other].y() * down > abs(ways[other].x()) / 3]
        self.go_to(min(ahead, key=lambda other: ways[other].manhattanLength(), default=item))

    def _carry(self, item: int, across: int, down: int) -> None:
        """Move the thing in hand by a square. Past the side of a bag is the next one."""
        board = self._board
        plan = board.plan
        turns = board.scene.turns
        spot = board.scene.spot
        if spot is None:
            spot = Spot(0, 0, 0, turns)
        else:
            there = spot._replace(row=spot.row + down, col=spot.col + across)
            if plan.spot_near(plan.box(item, there), turns) == there:
                spot = there
            elif 0 <= spot.pack + across < len(plan.grids) and across:
                spot = Spot(spot.pack + across, 0, 0, turns)
        board.aim_by_key(spot)
