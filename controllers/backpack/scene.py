"""Turns a position, and what the player is in the middle of, into a scene for the board."""

from functools import lru_cache
from typing import NamedTuple

from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.game import BackpackGame
from models.backpack.item import Item
from models.backpack.level import Level, Packing
from models.backpack.moves import Put, TakeOut, item_of
from models.backpack.order import Order
from models.backpack.packing import load
from models.play.play import Play
from models.play.record import Move
from views.backpack.left_behind import ANY_RARITY
from views.backpack.scene import Accent, BackpackScene, CardFace, Load


class Refusal(NamedTuple):
    """Why something cannot be done, and the move, if it was one."""

    move: Move | None
    reason: str


class Moment(NamedTuple):
    """All that belongs to one position and is not saved. Any move ends it."""

    held: int | None = None
    refusal: Refusal | None = None
    hint: PackingHint | None = None
    review: PackingReview | None = None
    waiting: bool = False
    """Whether a hint or a review has been asked for and is still to come."""

    @property
    def advice(self) -> Move | None:
        """The hinted move, unless the player is busy with another item or has been refused."""
        move = self.hint.move if self.hint and not self.refusal else None
        return move if self.held in (None, item_of(move)) else None


def stage(
    play: Play[BackpackGame], moment: Moment, order: Order, rarity: str, *, live: bool
) -> BackpackScene:
    """The scene. The filter never hides a card that something points at."""
    game, packing = play.game, play.game.packing
    accents = _accents(play, moment)
    faces, ordered = _cards(game.level, order)
    others = {n for n, face in enumerate(faces) if rarity not in (ANY_RARITY, face.rarity)}
    return BackpackScene(
        faces,
        packing,
        _offers(game, moment),
        ordered,
        frozenset(others - {item for item in accents if packing[item] is None}),
        tuple(accents.get(item, Accent.NONE) for item in range(len(faces))),
        moment.held,
        hinted_out=isinstance(moment.advice, TakeOut),
        live=live,
    )


def loads_of(level: Level, packing: Packing) -> tuple[Load, ...]:
    """Each pack's load, with nothing on offer."""
    return tuple(Load(one, load(level, packing, pack)) for pack, one in enumerate(level.travellers))


@lru_cache(maxsize=1)
def _cards(level: Level, order: Order) -> tuple[tuple[CardFace, ...], tuple[int, ...]]:
    """The faces and their order, which no move changes."""
    faces = (
        CardFace(item, Item(item.name, item.weight, item.value).get_rarity())
        for item in level.items
    )
    return tuple(faces), tuple(order.sort(level))


def _accents(play: Play[BackpackGame], moment: Moment) -> dict[int, Accent]:
    """The cards that stand out. A later reason overrides an earlier one."""
    reasons = [
        (item_of(play.moves[-1] if play.moves else None), Accent.LATEST),
        (item_of(moment.hint.move if moment.hint else None), Accent.HINTED),
    ]
    if moment.refusal:
        item = item_of(moment.refusal.move)
        reasons += [
            (each, Accent.REFUSED) for each in (play.game.missing if item is None else [item])
        ]
    reasons.append((moment.held, Accent.HELD))
    return {item: accent for item, accent in reasons if item is not None}


def _offers(game: BackpackGame, moment: Moment) -> tuple[Load, ...]:
    """Each pack's load, with the item that is held, refused or hinted on offer to it."""
    refused = moment.refusal.move if moment.refusal else None
    loads = []
    for pack, plain in enumerate(loads_of(game.level, game.packing)):
        refusal, advice = (
            move.item if isinstance(move, Put) and move.pack == pack else None
            for move in (refused, moment.advice)
        )
        item = next((item for item in (refusal, advice) if item is not None), moment.held)
        if item is None or game.packing[item] == pack:
            loads.append(plain)
        else:
            extra, over = game.level.items[item].weight, game.overfill(item, pack)
            loads.append(Load(*plain[:2], extra, over, refusal is not None, advice is not None))
    return tuple(loads)
