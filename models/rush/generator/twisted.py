"""New maps with twists. A seed's map depends on its dice alone, never on the clock.

Twists are strewn over a plain draft. The map is kept if it can be won, if each kind of twist
changes par, and, from hard up, if it is deep.
"""

from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from models.dice import Dice
from models.difficulty import Difficulty
from models.rush.advice.errand_runner import is_deep
from models.rush.advice.solver import actions_left
from models.rush.campus import EXAM, Campus
from models.rush.generator.draft import MapDraft, MapRecipe
from models.rush.position import Position
from models.rush.twists.features import Gate, Twists

TRIES = 5000
_LONGEST = 12
"""How many actions beyond its least par a map may take, before it is a chore."""


class TwistRecipe(NamedTuple):
    """A floor plan, the gates and wet rooms that go with its monitor, and whether it is deep."""

    plan: MapRecipe
    gates: int
    wet: int
    deep: bool


RECIPES = MappingProxyType(
    {
        Difficulty.EASY: TwistRecipe(MapRecipe(3, 3, 9, 3, 0, 0, 0, 1, 11), 0, 0, deep=False),
        Difficulty.MEDIUM: TwistRecipe(MapRecipe(4, 3, 11, 3, 0, 0, 0, 1, 14), 2, 0, deep=False),
        Difficulty.HARD: TwistRecipe(MapRecipe(4, 3, 12, 4, 0, 0, 0, 1, 17), 3, 0, deep=True),
        Difficulty.EXPERT: TwistRecipe(MapRecipe(5, 3, 15, 7, 1, 0, 0, 1, 20), 3, 2, deep=True),
    }
)


def generate(difficulty: Difficulty, seed: int | str) -> Campus:
    """A flat map with a hall monitor; from medium with a switch, and at expert with wet floors."""
    dice, recipe = Dice(f"rush/twists/{difficulty.value}/{seed}"), RECIPES[difficulty]
    for _ in range(TRIES):
        if plain := MapDraft(recipe.plan, dice).campus():
            campus = replace(plain, twists=_strewn(plain, recipe, dice))
            if _is_good(campus, recipe):
                return campus
    raise RuntimeError(f"no twisted {difficulty.value} map in {TRIES} tries")


def _strewn(campus: Campus, recipe: TwistRecipe, dice: Dice) -> Twists:
    """Twists in random places, but none in the first room or the exam."""
    rooms = [room.id for room in campus.values() if room.course != EXAM][1:]
    monitor, switch, *others = dice.shuffled(rooms)
    doors = {(min(r.id, d.to), max(r.id, d.to)) for r in campus.values() for d in r.doors}
    gated = dice.shuffled(sorted(doors))[: recipe.gates]
    gates = frozenset(Gate(*pair, starts_open=n % 2 == 1) for n, pair in enumerate(gated))
    return Twists(
        monitor, frozenset([switch] if gates else []), gates, frozenset(others[: recipe.wet])
    )


def _is_good(campus: Campus, recipe: TwistRecipe) -> bool:
    """Whether the map is long enough, needs all its twists, and is as deep as was asked."""
    par = actions_left(Position.opening(campus))
    if par is None or not 0 <= par - recipe.plan.least_par <= _LONGEST:
        return False
    if any(actions_left(Position.opening(simpler)) == par for simpler in _simpler(campus)):
        return False
    return not recipe.deep or is_deep(campus, par)


def _simpler(campus: Campus) -> Iterator[Campus]:
    """The map without each kind of twist that it has."""
    return (replace(campus, twists=twists) for twists in campus.twists.less_each_kind().values())
