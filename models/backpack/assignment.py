"""Backpack as an exercise in dynamic programming: what ``solve(level)`` is given, and returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any

from models.backpack import level_file
from models.backpack.advice.solver import Solution, solve
from models.backpack.game import BackpackGame
from models.backpack.generator import greedy_values
from models.backpack.rules.layout import Spot, covered, spots_in
from models.backpack.rules.level import Level, Traveller, Treasure
from models.backpack.rules.moves import Lay, Put, SetOff
from models.backpack.rules.shapes import Square
from models.backpack.treasure_names import TRAVELLERS, treasure_names
from models.cancel import CancelCheck
from models.classroom.solvers import Assignment, Best, bad_answer, misshapen
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Start
from models.seeded_random import SeededRandom
from models.words import plural, tr

_SIZES = (4, 6, 8, 10, 12, 16, 24, 32, 48, 80, 120, 200)
_MOST_NAMED = 24


@dataclass(frozen=True, order=True)
class NumberedItem:
    """An item for a solver. Its figures are ints where they are whole, and otherwise Decimals."""

    number: int
    name: str = field(compare=False)
    weight: int | Decimal
    value: int | Decimal
    required: bool

    def __index__(self) -> int:
        return self.number


class BackpackLevel:
    """The items and the packs."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._level = _new_game(text).level
        self.items = [
            NumberedItem(n, item.name, _simplest(item.weight), _simplest(item.value), item.required)
            for n, item in enumerate(self._level.items)
        ]
        self.capacities = [_simplest(each.capacity) for each in self._level.travellers]
        self.capacity = self.capacities[0]
        self._places: dict[tuple[int, int], list[frozenset[Square]]] = {}

    def places(self, item: NumberedItem, pack: int = 0) -> list[frozenset[Square]]:
        """With shapes: each set of squares that an item could cover in an empty pack."""
        key = (int(item), pack)
        if key not in self._places:
            self._places[key] = list(_spots(self._level, *key))
        return self._places[key][:]


def _simplest(figure: Decimal) -> int | Decimal:
    return int(figure) if figure == int(figure) else figure


def _spots(level: Level, item: int, pack: int) -> dict[frozenset[Square], Spot]:
    return {covered(level, item, spot): spot for spot in spots_in(level, item, pack)}


def _fresh_levels(seed: int) -> Iterator[str]:
    """Each has one pack and whole weights. But for the first, greed misses the best."""
    rng = SeededRandom(f"league {seed}")
    for size in _SIZES:
        level = _draw(rng, size)
        while size > _SIZES[0] and not _defeats_greed(level):
            level = _draw(rng, size)
        yield level_file.write(level)


def _draw(rng: SeededRandom, size: int) -> Level:
    heaviest = min(8 + size, 40)
    weights = [rng.between(heaviest // 4, heaviest) for _ in range(size)]
    hefts = [100 * weight // heaviest for weight in weights]
    names = [f"Crate {n}" for n in range(1, size + 1)]
    if size <= _MOST_NAMED:
        names = treasure_names(rng, hefts)
    items = (
        Treasure(name, Decimal(weight), Decimal(heft * 3 // 4 + rng.between(5, 20)))
        for name, weight, heft in zip(names, weights, hefts, strict=True)
    )
    capacity = min(sum(weights) * 2 // 5, 600)
    return Level((Traveller(TRAVELLERS[-1], Decimal(capacity)),), tuple(items))


def _defeats_greed(level: Level) -> bool:
    best = solve(level)
    return isinstance(best, Solution) and max(greedy_values(level)) < best.value


def _moves_of(game: BackpackGame, answer: Any) -> Iterator[Move]:
    level = game.level
    if not isinstance(answer, list):
        raise misshapen(answer, _form(level))
    packs = [answer] if any(_is_one_item(level, part) for part in answer) else answer
    if len(packs) > len(level.travellers):
        raise bad_answer(
            plural(
                len(level.travellers), "there is only {count} pack", "there are only {count} packs"
            ),
            _form(level),
        )
    for pack, entries in enumerate(packs):
        for entry in entries:
            yield _move(game, pack, entry)
    yield SetOff()


def _is_one_item(level: Level, part: object) -> bool:
    if level.shaped and isinstance(part, list) and part:
        part = part[0]
    return not isinstance(part, list)


def _move(game: BackpackGame, pack: int, entry: object) -> Move:
    match entry:
        case int() | str() if not game.level.shaped:
            return Put(_loose_item(game, entry), pack)
        case [int() | str() as which, [*cells]] if game.level.shaped:
            item = _loose_item(game, which)
            for squares, spot in _spots(game.level, item, pack).items():
                if sorted(map(str, cells)) == sorted(str(list(square)) for square in squares):
                    return Lay(item, spot)
            name = game.level.items[item].name
            raise bad_answer(tr("{item} cannot lie on {cells}", item=name, cells=cells))
    raise misshapen(entry, _form(game.level))


def _loose_item(game: BackpackGame, which: int | str) -> int:
    """The item of this number or name, which must not be packed yet."""
    meant = [n for n, item in enumerate(game.level.items) if which in (n, item.name)]
    if not meant:
        raise bad_answer(tr("there is no item {item!r}", item=which), _form(game.level))
    if loose := [n for n in meant if game.packing[n] is None]:
        return loose[0]
    raise bad_answer(tr("it packs {item} twice", item=game.level.items[meant[0]].name))


def _form(level: Level) -> str:
    if level.shaped:
        return tr("Return a list for each pack, of pairs: an item, and one of its `level.places`.")
    return tr("Return a list of items, or their numbers from 0; or one such list for each pack.")


def _best(text: str, cancel_check: CancelCheck) -> Best | None:
    level = _new_game(text).level
    best = solve(level, cancel_check=cancel_check)
    if not isinstance(best, Solution):
        return None
    moves: list[Move] = [Put(n, pack) for n, pack in enumerate(best.packing) if pack is not None]
    if level.shaped:
        moves = [Lay(item, spot) for item, spot in enumerate(best.layout) if spot]
    return Best([*moves, SetOff()], best.target)


def _new_game(text: str) -> BackpackGame:
    return BackpackGame(Start("backpack", text, "", PuzzleOptions()))


ASSIGNMENT = Assignment("models.backpack.assignment", _fresh_levels, _new_game, _moves_of, _best)

if __name__ == "__main__":
    from models.classroom.host.serve import serve
    from models.classroom.host.solver_host import SolverHost

    serve(partial(SolverHost, BackpackLevel))
