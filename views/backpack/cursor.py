"""The keyboard's way around the board."""

from itertools import pairwise

from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtWidgets import QWidget

from views.backpack.board import PackingBoard
from views.backpack.cards.card import ItemCard

_STEPS = (
    (Qt.Key_Left, QPoint(-1, 0)),
    (Qt.Key_Right, QPoint(1, 0)),
    (Qt.Key_Up, QPoint(0, -1)),
    (Qt.Key_Down, QPoint(0, 1)),
)
_SIDEWAYS_COST = 3


class Cursor:
    """The focus is the cursor. Only one card at a time is a stop for Tab."""

    def __init__(self, board: PackingBoard) -> None:
        """Move over this board."""
        self._board = board
        self._stop = 0

    @property
    def item(self) -> int | None:
        """The item whose card has the focus, if any has."""
        focused = self._board.window().focusWidget()
        return self._board.cards.index(focused) if focused in self._board.cards else None

    def go_to(self, item: int | None = None) -> None:
        """Focus an item's card; or if it is not on show, the first card or pack that is."""
        board = self._board
        shown = [card for place in board.places.values() for card in place.card_grid.cards]
        wanted = [] if item is None else [card for card in shown if card is board.cards[item]]
        self._focus([*wanted, *shown, *board.packs][0])

    def after(self, item: int) -> int:
        """The item to go on to when this one leaves its place: a neighbour, or else itself."""
        board = self._board
        cards = board.places[board.scene.packing[item]].card_grid.cards
        if board.cards[item] not in cards or len(cards) == 1:
            return item
        at = cards.index(board.cards[item])
        return board.cards.index(cards[at + 1 if at + 1 < len(cards) else at - 1])

    def step(self, key: int) -> bool:
        """Move the way an arrow points: over cards, or with one in hand, over the places."""
        board, way = self._board, next((way for arrow, way in _STEPS if arrow == key), None)
        if way is None:
            return False
        stops: list[QWidget] = [card for p in board.places.values() for card in p.card_grid.cards]
        if board.scene.held is not None:
            stops = [*board.packs, board.left_behind]
        here = board.window().focusWidget()
        if here is None or not board.isAncestorOf(here):
            self.go_to()
            return True
        stops = [stop for stop in stops if not stop.isAncestorOf(here)]
        costs = [(cost, n) for n, stop in enumerate(stops) if (cost := self._cost(here, stop, way))]
        if costs:
            self._focus(stops[min(costs)[1]])
        return True

    def _cost(self, here: QWidget, there: QWidget, way: QPoint) -> tuple[bool, int] | None:
        """How poor a step is: whether it leaves the grid, then how far. None if not that way."""
        start, end = (w.mapTo(self._board, w.rect().center()) for w in (here, there))
        gap = end - start
        ahead = QPoint.dotProduct(gap, way)
        leaves = here.parent() is not there.parent()
        if leaves and isinstance(there, ItemCard) and there.visibleRegion().isEmpty():
            return None
        if ahead <= (here.width() if way.x() else here.height()) // 2:
            return None
        if leaves and way.y() and abs(gap.x()) > self._board.width() // 4:
            return None
        return leaves, ahead + _SIDEWAYS_COST * (gap.manhattanLength() - ahead)

    def _focus(self, stop: QWidget) -> None:
        """Give a card or a place the focus, and bring it into sight."""
        board = self._board
        if isinstance(stop, ItemCard):
            if self._stop < len(board.cards):
                board.cards[self._stop].setFocusPolicy(Qt.NoFocus)
            self._stop = board.cards.index(stop)
            stop.setFocusPolicy(Qt.TabFocus)
            board.places[board.scene.packing[self._stop]].card_grid.reveal(stop)
            chain = (board.left_behind.filter, stop, *board.packs)
            for earlier, later in pairwise(chain):
                QWidget.setTabOrder(earlier, later)
        stop.setFocus()
