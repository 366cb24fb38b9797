"""What clicks, drags and keys mean on a level without shapes."""

from functools import partial

from PyQt5.QtCore import QObject

from controllers.backpack.packer import Packer
from models.backpack.rules.moves import Put, Swap, TakeOut
from models.words import tr
from views.backpack.page import BackpackPage
from views.backpack.scene import Aim


class BlockInput(QObject):
    """Turns the signals of the shelves and the packs into moves."""

    def __init__(self, packer: Packer, page: BackpackPage) -> None:
        super().__init__(packer)
        self._packer = packer
        board = page.board
        board.item_chosen.connect(self._choose_item)
        board.item_double_clicked.connect(self._pack_or_unpack)
        board.out_wanted.connect(partial(self._send, place=None))
        board.place_chosen.connect(self._choose_place)
        board.drag_begun.connect(packer.hold)
        board.aimed.connect(self._aim)
        board.dropped.connect(self._drop)
        page.swap_wanted.connect(self._swap)
        page.move_wanted.connect(self._send)

    def _choose_item(self, item: int) -> None:
        """Pick an item up or put it down. With another in hand, a packed block means its pack."""
        held = self._packer.state.held
        packing = self._packer.game.packing
        if held is not None and packing[item] not in (None, packing[held]):
            self._send(held, packing[item])
        else:
            self._packer.hold(None if held == item else item)

    def _choose_place(self, place: int | None) -> None:
        if (held := self._packer.state.held) is not None:
            self._send(held, place)

    def _pack_or_unpack(self, item: int) -> None:
        game = self._packer.game
        if game.packing[item] is not None:
            self._send(item, None)
            return
        rooms = game.rooms
        taking = [pack for pack in range(len(rooms)) if not game.objection(Put(item, pack))]
        self._send(item, taking[0] if taking else rooms.index(max(rooms)))

    def _aim(self, aim: Aim | None) -> None:
        if aim != self._packer.state.aim:
            self._packer.change(aim=aim)

    def _drop(self, aim: Aim | None) -> None:
        """End a drag: in a pack, in the place of a packed block, on the shelves, or nowhere."""
        packer = self._packer
        if move := packer.state._replace(aim=aim).intent(packer.game):
            packer.attempt(move)
        else:
            packer.hold(None)

    def _swap(self, item: int) -> None:
        """Swap the item in hand with the packed block that it points at; or pick it up for that."""
        packer = self._packer
        aim = packer.state.aim
        if packer.state.held is None:
            packer.hold(item)
        elif aim and aim.other is not None and packer.game.drop_on(item, aim.other):
            packer.attempt(Swap(item, aim.other))
        else:
            packer.refuse(
                tr("Point at something in another bag, with the arrows or the mouse. Then X swaps.")
            )

    def _send(self, item: int, place: int | None) -> None:
        """Move an item. If it is there already, it is only put down."""
        if self._packer.game.packing[item] == place:
            self._packer.hold(None)
        else:
            self._packer.attempt(TakeOut(item) if place is None else Put(item, place))
