"""The keyboard's way around the board."""

from itertools import groupby, pairwise

from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtWidgets import QWidget

from views.backpack.board.block import Block
from views.backpack.board.board import PackingBoard
from views.widgets.focus import ARROWS


class Cursor:
    """The focus is the cursor. Only one block at a time is a stop for Tab."""

    def __init__(self, board: PackingBoard) -> None:
        self._board = board
        self._stop = 0

    @property
    def item(self) -> int | None:
        """The item whose block has the focus, if any has."""
        focused = self._board.window().focusWidget()
        return self._board.blocks.index(focused) if focused in self._board.blocks else None

    def go_to(self, item: int | None = None) -> None:
        """Focus an item's block; or if it is not on show, the first block or pack that is."""
        board = self._board
        shown = [block for place in board.places.values() for block in place.blocks]
        wanted = [] if item is None else [block for block in shown if block is board.blocks[item]]
        self._focus([*wanted, *shown, *board.party.rows][0])

    def after(self, item: int) -> int:
        """The item to go on to when this one leaves its place: a neighbour, or else itself."""
        board = self._board
        blocks = board.places[board.scene.packing[item]].blocks
        if board.blocks[item] not in blocks or len(blocks) == 1:
            return item
        at = blocks.index(board.blocks[item])
        return board.blocks.index(blocks[at + 1 if at + 1 < len(blocks) else at - 1])

    def step(self, key: int) -> bool:
        """Move the way an arrow points, and say whether the key was one."""
        board = self._board
        if key not in ARROWS:
            return False
        way = ARROWS[Qt.Key(key)]
        here = board.window().focusWidget()
        if here is None or not board.aim_of(here):
            self.go_to()
        elif board.scene.held is None:
            self._browse(here, *way)
        else:
            self._carry(here, *way)
        return True

    def _browse(self, here: QWidget, across: int, down: int) -> None:
        """Go to the next block as they are read, or to the nearest in the row above or below."""
        blocks = [block for place in self._board.places.values() for block in place.blocks]
        if not isinstance(here, Block):
            self.go_to()
        elif across:
            self._focus(blocks[_within(blocks.index(here) + across, len(blocks))])
        else:
            rows = [list(row) for _, row in groupby(blocks, lambda b: self._middle(b).y())]
            at = next(number for number, row in enumerate(rows) if here in row)
            row = rows[_within(at + down, len(rows))]
            x = self._middle(here).x()
            self._focus(min(row, key=lambda block: abs(self._middle(block).x() - x)))

    def _carry(self, here: QWidget, across: int, down: int) -> None:
        board = self._board
        places = list(board.places.values())
        at = next(n for n, place in enumerate(places) if place is here or place.isAncestorOf(here))
        if down or not at:
            there: QWidget = places[_within(at + (down or across), len(places))]
        else:
            stops: list[QWidget] = [places[at], *places[at].blocks]
            there = stops[(stops.index(here) + across) % len(stops)]
        self._focus(there)
        board.aimed.emit(board.aim_of(there))

    def _middle(self, block: QWidget) -> QPoint:
        return block.mapTo(self._board, block.rect().center())

    def _focus(self, stop: QWidget) -> None:
        board = self._board
        if isinstance(stop, Block):
            if self._stop < len(board.blocks):
                board.blocks[self._stop].setFocusPolicy(Qt.NoFocus)
            self._stop = board.blocks.index(stop)
            stop.setFocusPolicy(Qt.TabFocus)
            board.reveal(self._stop)
            for earlier, later in pairwise((board.storeroom.filter, stop, *board.party.rows)):
                QWidget.setTabOrder(earlier, later)
        elif stop is not board.storeroom:
            board.party.ensureWidgetVisible(stop, 0, 0)
        stop.setFocus()


def _within(index: int, count: int) -> int:
    return max(0, min(index, count - 1))
