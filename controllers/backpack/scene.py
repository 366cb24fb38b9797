"""Turns a position, and what the player is in the middle of, into a scene for the board."""

from functools import lru_cache
from typing import NamedTuple

from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.game import BackpackGame
from models.backpack.item import Item
from models.backpack.level import Level, Packing
from models.backpack.order import Order
from models.backpack.packing import load
from models.play.play import Play
from models.play.record import Move
from views.backpack.left_behind import ANY_RARITY
from views.backpack.scene import Accent, BackpackScene, CardFace, Load


class Refusal(NamedTuple):
    """A move that the rules would not have, and why."""

    move: Move
    reason: str


class Moment(NamedTuple):
    """All that belongs to one position and is not saved. Any move ends it."""

    held: int | None = None
    refusal: Refusal | None = None
    hint: PackingHint | None = None
    review: PackingReview | None = None
    waiting: bool = False
    """Whether a hint or a review has been asked for and is still to come."""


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
        hinted_out=_advice(moment)[:1] == ("out",),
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


def _advice(moment: Moment) -> Move:
    """The hinted move, unless the player is busy with another item."""
    move = moment.hint.move if moment.hint and not moment.refusal else ()
    return move if moment.held is None or move[1:2] == (moment.held,) else ()


def _accents(play: Play[BackpackGame], moment: Moment) -> dict[int, Accent]:
    """The cards that stand out. A later reason overrides an earlier one."""
    accents = dict.fromkeys(play.moves[-1][1:2] if play.moves else (), Accent.LATEST)
    accents |= dict.fromkeys(moment.hint.move[1:2] if moment.hint else (), Accent.HINTED)
    if moment.refusal:
        accents |= dict.fromkeys(moment.refusal.move[1:2] or play.game.missing, Accent.REFUSED)
    if moment.held is not None:
        accents[moment.held] = Accent.HELD
    return accents


def _offers(game: BackpackGame, moment: Moment) -> tuple[Load, ...]:
    """Each pack's load, with the item that is held, refused or hinted on offer to it."""
    packing, advice = game.packing, _advice(moment)
    refused = moment.refusal.move if moment.refusal else ()
    loads = []
    for pack, plain in enumerate(loads_of(game.level, packing)):
        aimed = [move[1] for move in (refused, advice) if move[2:] == (pack,)]
        item = aimed[0] if aimed else moment.held
        if item is None or packing[item] == pack:
            loads.append(plain)
        else:
            extra = game.level.items[item].weight
            flags = refused[2:] == (pack,), advice[2:] == (pack,)
            loads.append(Load(*plain[:2], extra, game.overfill(item, pack), *flags))
    return tuple(loads)
