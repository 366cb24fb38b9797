"""Turns a position, and what the player is in the middle of, into a scene for the page."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.game import BackpackGame, Hindrance
from models.backpack.rules import scoring
from models.backpack.rules.layout import Arrangement, Spot, covered
from models.backpack.rules.level import ItemSet, Level, Packing
from models.backpack.rules.moves import Lay, Put, SetOff, Swap, TakeOut, items_of
from models.backpack.rules.order import Order
from models.backpack.rules.packing import completed, load, quarrel, room, value
from models.play.play import Play
from models.play.record import Move
from views.backpack.art.traveller import Mood
from views.backpack.board.storeroom import ANY_RARITY
from views.backpack.scene import (
    Accent,
    Aim,
    BackpackScene,
    Offer,
    PackScene,
    Prospect,
    ShapeGhost,
    ShapeScene,
)


class Refusal(NamedTuple):
    """Why something cannot be done, and the move, if it was one."""

    move: Move | None
    reason: str


class UiState(NamedTuple):
    """All that belongs to one position and is not saved. Any move ends it."""

    held: int | None = None
    aim: Aim | None = None
    """What a block in hand points at."""
    turns: int = 0
    spot: Spot | None = None
    """How a thing with a shape is turned in hand, and what it is over."""
    refusal: Refusal | None = None
    hint: PackingHint | None = None
    step_shown: bool = False
    """Whether the hint has gone on from its reason to its step."""
    review: PackingReview | None = None
    waiting: bool = False
    """Whether a hint or a review has been asked for and is still to come."""

    @property
    def advice(self) -> Move | None:
        """The hinted move, unless the player is busy with another item or has been refused."""
        move = self.hint.move if self.hint and self.step_shown and not self.refusal else None
        return move if self.held in (None, *items_of(move)) else None

    def intent(self, game: BackpackGame) -> Move | None:
        """The move that letting go of the item in hand would make."""
        held = self.held
        aim = self.aim
        if held is not None and game.level.shaped:
            return _move_to(game, held, self.spot)
        if held is None or aim is None or aim.place == game.packing[held]:
            return None
        if aim.dragging and aim.other is not None:
            return game.drop_on(held, aim.other)
        return TakeOut(held) if aim.place is None else Put(held, aim.place)


def _move_to(game: BackpackGame, item: int, spot: Spot | None) -> Move | None:
    """The move that takes a thing to a spot or to the table, unless it covers that already."""
    now = game.layout[item]
    if spot is None:
        return TakeOut(item) if now else None
    same = covered(game.level, item, spot) == covered(game.level, item, now)
    return None if same and now and now.pack == spot.pack else Lay(item, spot)


def at_best(play: Play[BackpackGame]) -> bool:
    """Whether the party could set off with the best value, or has."""
    best = scoring.best_of(play.target)
    return best is not None and play.game.value >= best > 0 and not play.game.missing


def gain_of(game: BackpackGame, move: Move) -> Decimal:
    """What a move would add to the value carried."""
    return value(game.level, game.after(move)) - game.value


def block_scene(
    play: Play[BackpackGame], state: UiState, order: Order, rarity: str, *, live: bool
) -> BackpackScene:
    """The scene. The filter never hides a block that something points at."""
    game = play.game
    level = game.level
    packing = game.packing
    accents = _accents(play, state)
    offers = _offers(game, state)
    pointed_at = {item for item in accents if packing[item] is None}
    others = {n for n, item in enumerate(level.items) if rarity not in (ANY_RARITY, item.rarity)}
    packs = (
        pack._replace(
            offer=offers.get(number), mood=_mood(play, strained=_strains(offers.get(number)))
        )
        for number, pack in enumerate(_packs(level, packing, _as_packed(play.moves)))
    )
    return BackpackScene(
        level,
        packing,
        tuple(packs),
        tuple(accents.get(item, Accent.NONE) for item in range(len(packing))),
        _sorted(level, order),
        frozenset(others - pointed_at),
        order is Order.VALUE_PER_KG,
        state.held,
        offers.get(None),
        live,
    )


def shape_scene(
    play: Play[BackpackGame], state: UiState, *, live: bool, beckons: bool
) -> ShapeScene:
    """The scene of a level with shapes."""
    game = play.game
    items = range(len(game.layout))
    accents = _accents(play, state)
    ghosts = _ghosts(game, state)
    strained = {ghost.spot.pack for ghost in ghosts if not ghost.fits}
    packs = (
        pack._replace(mood=_mood(play, strained=number in strained))
        for number, pack in enumerate(_packs(game.level, game.packing, items))
    )
    return ShapeScene(
        game.level,
        game.layout,
        tuple(packs),
        tuple(accents.get(item, Accent.NONE) for item in items),
        game.position.ruled_out,
        state.held,
        state.turns,
        None if state.held is None else state.spot,
        ghosts,
        state.hint.squares if state.hint and not state.step_shown else frozenset(),
        beckons and live and not (play.moves or state.hint),
        live,
    )


def compared(
    level: Level, shown: Arrangement, other: Packing, only_here: Accent
) -> BackpackScene | ShapeScene:
    """One side of the review. Blocks that both packings agree on come first in each bag."""
    packing = shown.packing
    accents = tuple(
        Accent.NONE if here in (None, there) else only_here if there is None else Accent.MOVED
        for here, there in zip(packing, other, strict=True)
    )
    ranks = sorted(_sorted(level, Order.VALUE), key=lambda item: packing[item] != other[item])
    packs = _packs(level, packing, ranks)
    if level.shaped:
        return ShapeScene(level, shown.layout, packs, accents)
    return BackpackScene(level, packing, packs, accents)


@lru_cache(maxsize=2)
def _sorted(level: Level, order: Order) -> tuple[int, ...]:
    """The items in an order, which no move changes."""
    return tuple(order.sort(level))


def _as_packed(moves: Iterable[Move]) -> list[int]:
    """Items in the order they went into their packs. Two that swap take each other's turn."""
    turns: dict[int, int] = {}
    for turn, move in enumerate(moves):
        if isinstance(move, Swap):
            turns |= {move.item: turns[move.other], move.other: turns.get(move.item, turn)}
        elif isinstance(move, Put):
            turns[move.item] = turn
    return sorted(turns, key=turns.__getitem__)


def _packs(level: Level, packing: Packing, order: Sequence[int]) -> tuple[PackScene, ...]:
    """Each pack with its items in this order, and nothing on offer."""
    whole = completed(level, packing)
    return tuple(
        PackScene(
            tuple(item for item in order if packing[item] == pack),
            load(level, packing, pack),
            tuple(each for each, place in whole.items() if place == pack),
        )
        for pack in range(len(level.travellers))
    )


def _strains(offer: Offer | None) -> bool:
    return bool(offer and offer.prospect in (Prospect.AIMED, Prospect.REFUSED) and offer.clashes)


def _mood(play: Play[BackpackGame], *, strained: bool) -> Mood:
    if strained:
        return Mood.STRAINED
    if (result := play.result) and result.won is False:
        return Mood.GLUM
    return Mood.CHEERING if at_best(play) else Mood.CALM


def _accents(play: Play[BackpackGame], state: UiState) -> dict[int, Accent]:
    """The items that stand out. A later reason overrides an earlier one."""
    game = play.game
    held = state.held
    accents = dict.fromkeys(items_of(play.moves[-1] if play.moves else None)[:1], Accent.LATEST)
    if hint := state.hint:
        about = items_of(hint.move) if state.step_shown else hint.items
        accents |= dict.fromkeys(about, Accent.HINTED)
    if state.refusal and (move := state.refusal.move):
        refused = game.missing if isinstance(move, SetOff) else items_of(move)
        accents |= dict.fromkeys(refused, Accent.REFUSED)
        accents |= _obstacle(game, move)
    if held is not None:
        if twist := game.level.items[held].twist:
            kin = Accent.MATE if isinstance(twist, ItemSet) else Accent.RIVAL
            accents |= dict.fromkeys(game.level.groups[twist], kin)
        if isinstance(intent := state.intent(game), Swap):
            accents[intent.other] = Accent.LEAVING
        elif isinstance(intent, Lay):
            accents |= _obstacle(game, intent)
        accents[held] = Accent.HELD
    return accents


def _obstacle(game: BackpackGame, move: Move) -> dict[int, Accent]:
    """The item that keeps another out, if one does."""
    objection = game.objection(move)
    if objection is None or objection.rival is None:
        return {}
    in_the_way = objection.hindrance in (Hindrance.TAKEN, Hindrance.OUTSIDE)
    return {objection.rival: Accent.IN_THE_WAY if in_the_way else Accent.RIVAL}


def _ghosts(game: BackpackGame, state: UiState) -> tuple[ShapeGhost, ...]:
    """Where a hint lays a thing, and where one has been refused or else is held."""
    ghosts = []
    if isinstance(advice := state.advice, Lay):
        ghosts.append(ShapeGhost(advice.item, advice.spot, Prospect.HINTED))
    move = state.refusal.move if state.refusal else state.intent(game)
    if isinstance(move, Lay):
        objection = game.objection(move)
        prospect = Prospect.REFUSED if state.refusal else Prospect.AIMED
        faults = objection.squares if objection else frozenset()
        ghosts.append(ShapeGhost(move.item, move.spot, prospect, objection is None, faults))
    return tuple(ghosts)


def _offers(game: BackpackGame, state: UiState) -> dict[int | None, Offer]:
    """For each place, the item that is held, hinted, aimed or refused. The last one counts."""
    moves: list[tuple[Move | None, Prospect]] = []
    if (held := state.held) is not None:
        moves += [(Put(held, pack), Prospect.HELD) for pack in range(len(game.level.travellers))]
        moves.append((TakeOut(held), Prospect.HELD))
    moves += [(state.advice, Prospect.HINTED), (state.intent(game), Prospect.AIMED)]
    moves.append((state.refusal and state.refusal.move, Prospect.REFUSED))
    offers = {}
    for move, prospect in moves:
        for item in items_of(move):
            if move and (place := game.after(move)[item]) != game.packing[item]:
                offers[place] = _offer(game, move, item, prospect)
    return offers


def _offer(game: BackpackGame, move: Move, item: int, prospect: Prospect) -> Offer:
    """What would come of a move where one of its items arrives."""
    level = game.level
    after = game.after(move)
    pack = after[item]
    twist = level.items[item].twist
    return Offer(
        item,
        prospect,
        Decimal(0) if pack is None else room(level, after, pack),
        gain_of(game, move),
        quarrel(level, after, item),
        twist if isinstance(twist, ItemSet) and twist in completed(level, after) else None,
    )
