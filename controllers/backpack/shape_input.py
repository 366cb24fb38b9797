"""What clicks, drags and keys mean on a level with shapes."""

from functools import partial

from PyQt5.QtCore import QObject

from controllers.backpack.packer import Packer
from models.backpack.rules.layout import Spot
from models.backpack.rules.moves import Lay, RuleOut, TakeOut
from views.backpack.page import BackpackPage


class ShapeInput(QObject):
    """Turns the signals of the table and the bags into moves."""

    def __init__(self, packer: Packer, page: BackpackPage) -> None:
        super().__init__(packer)
        self._packer = packer
        board = page.shape_board
        board.picked.connect(self._pick_up)
        board.aimed.connect(self._aim)
        board.dropped.connect(partial(self._put_down, keep=False))
        board.placed.connect(partial(self._put_down, keep=True))
        board.out_wanted.connect(self._take_out)
        page.shape_keys.fit_wanted.connect(self._hold_over_bag)
        page.shape_keys.rule_out_wanted.connect(self._rule_out)

    def _pick_up(self, item: int) -> None:
        """Take a thing as it lies. One that a hint shows comes off the table ready turned."""
        spot = self._packer.game.layout[item]
        model = spot or self._hinted_spot(item)
        self._packer.hold(item, turns=model.turns if model else 0, spot=spot)
        self._packer.sound("lift")

    def _hold_over_bag(self, item: int, pack: int | None) -> None:
        """Hold a thing where a hint shows it, or else over the next spot where it can lie."""
        packer = self._packer
        now = packer.state.spot if packer.state.held == item else None
        spots = [spot for spot in packer.game.free_spots(item) if pack in (None, spot.pack)]
        spots = spots or [Spot(pack or 0, 0, 0)]
        spot = spots[(spots.index(now) + 1) % len(spots) if now in spots else 0]
        if pack is None:
            spot = self._hinted_spot(item) or spot
        packer.hold(item, turns=spot.turns, spot=spot)
        packer.sound("lift")

    def _hinted_spot(self, item: int) -> Spot | None:
        advice = self._packer.state.advice
        return advice.spot if isinstance(advice, Lay) and advice.item == item else None

    def _aim(self, turns: int, spot: Spot | None) -> None:
        state = self._packer.state
        if turns != state.turns:
            self._packer.sound("step")
        if (turns, spot) != (state.turns, state.spot):
            self._packer.change(turns=turns, spot=spot)

    def _put_down(self, *, keep: bool) -> None:
        packer = self._packer
        if move := packer.state.intent(packer.game):
            packer.attempt(move, keep=keep)
        else:
            packer.hold(None)

    def _take_out(self, item: int) -> None:
        if self._packer.game.layout[item]:
            self._packer.attempt(TakeOut(item))
        else:
            self._packer.hold(None)

    def _rule_out(self, item: int) -> None:
        self._packer.attempt(RuleOut(item, item not in self._packer.game.position.ruled_out))
