"""New maps with twists. Daily challenges are drawn from here, so a seed's map must never change.

Twists are strewn over a plain draft. The map is kept if it can be won, if each kind of twist
changes par, and, from hard up, if it is deep.
"""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from models.difficulty import Difficulty
from models.rush.advice.errand_runner import is_deep
from models.rush.advice.solver import actions_left, best_route
from models.rush.generator.draft import MapDraft, MapRecipe
from models.rush.rules.campus import EXAM, OPPOSITE, Campus
from models.rush.rules.moves import Go, RushMove
from models.rush.rules.position import Position
from models.rush.rules.twists import Gate, Twists
from models.seeded_random import SeededRandom

TRIES = 5000
_LONGEST = 12
"""How many actions beyond its least par a map may take, before it is a chore."""


class TwistRecipe(NamedTuple):
    """A floor plan, and the twists that are strewn over it."""

    plan: MapRecipe
    monitor: bool = True
    switches: int = 0
    gates: int = 0
    wet: int = 0


def _plan(
    width: int, loops: int, least_par: int, *, one_ways: int = 0, locks: int = 0
) -> MapRecipe:
    """A full building, three rooms deep, with one exam room."""
    return MapRecipe(width, 3, 3 * width, loops, one_ways, locks, 0, 1, least_par)


RECIPES = MappingProxyType(
    {
        Difficulty.EASY: (
            TwistRecipe(_plan(3, 3, 11)),
            TwistRecipe(_plan(3, 3, 11), monitor=False, switches=1, gates=3),
        ),
        Difficulty.MEDIUM: (
            TwistRecipe(_plan(4, 4, 14), switches=1, gates=2),
            TwistRecipe(_plan(4, 5, 14), wet=2),
            TwistRecipe(_plan(4, 5, 15), monitor=False, switches=2, gates=4, wet=2),
        ),
        Difficulty.HARD: (
            TwistRecipe(_plan(4, 5, 17), switches=1, gates=3),
            TwistRecipe(_plan(4, 5, 17, one_ways=2), wet=2),
            TwistRecipe(_plan(5, 6, 19, locks=1)),
        ),
        Difficulty.EXPERT: (
            TwistRecipe(_plan(5, 7, 20, one_ways=1), switches=1, gates=3, wet=2),
            TwistRecipe(_plan(5, 7, 22, locks=1), switches=2, gates=4),
        ),
    }
)


def generate(difficulty: Difficulty, seed: int | str) -> Campus:
    """A flat map with one of its difficulty's mixtures of twists."""
    rng = SeededRandom(f"rush/twists/{difficulty.value}/{seed}")
    recipe = rng.pick(RECIPES[difficulty])
    deep = difficulty in (Difficulty.HARD, Difficulty.EXPERT)
    for _ in range(TRIES):
        if plain := MapDraft(recipe.plan, rng).campus():
            campus = replace(plain, twists=_strewn(plain, recipe, rng))
            if _is_good(campus, recipe.plan.least_par, deep=deep):
                return campus
    raise RuntimeError(f"no twisted {difficulty.value} map in {TRIES} tries")


def _strewn(campus: Campus, recipe: TwistRecipe, rng: SeededRandom) -> Twists:
    """Twists in random places, but none in the first room or the exam."""
    rooms = rng.shuffled([room.id for room in campus.values() if room.course != EXAM][1:])
    doors = {(min(r.id, d.to), max(r.id, d.to)) for r in campus.values() for d in r.doors}
    gated = rng.shuffled(sorted(doors))[: recipe.gates]
    gates = frozenset(Gate(*pair, starts_open=n % 2 == 1) for n, pair in enumerate(gated))
    monitor = rooms.pop() if recipe.monitor else None
    switches = rooms[: recipe.switches]
    others = rooms[recipe.switches :]
    # A wet floor seldom matters, unless it is at a crossing.
    wet = sorted(others, key=lambda room: -len(campus[room].doors))[: recipe.wet]
    return Twists(monitor, frozenset(switches), gates, frozenset(wet))


def _is_good(campus: Campus, least_par: int, *, deep: bool) -> bool:
    """Whether the map is long enough, needs all its twists, and is as deep as was asked."""
    route = best_route(Position.opening(campus))
    if route is None or not 0 <= (par := len(route)) - least_par <= _LONGEST or _stalls(route):
        return False
    simpler = (replace(campus, twists=less) for less in campus.twists.less_each_kind().values())
    if any(actions_left(Position.opening(other)) == par for other in simpler):
        return False
    return not deep or is_deep(campus, par)


def _stalls(route: Sequence[RushMove]) -> bool:
    """Whether it goes there and back, and there and back again, which is only killing time."""
    ways = "".join(move.direction if isinstance(move, Go) else "." for move in route)
    return any(2 * (way + back) in ways for way, back in OPPOSITE.items())
