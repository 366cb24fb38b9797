"""New maps without twists. Daily games are drawn from here, so a seed's map must never change.

A draft is kept only if it passes the tests in `_is_good`.
"""

from types import MappingProxyType

from models.difficulty import Difficulty
from models.rush.advice.solver import actions_left
from models.rush.generator.draft import MapDraft, MapRecipe
from models.rush.rules.campus import NEEDED, PLAIN_KEYS, Campus
from models.rush.rules.position import Position
from models.seeded_random import SeededRandom

TRIES = 5000
RECIPES = MappingProxyType(
    {
        Difficulty.EASY: MapRecipe(4, 3, 9, 1, 0, 0, 0, 1, 11),
        Difficulty.MEDIUM: MapRecipe(5, 4, 15, 3, 1, 0, 2, 1, 15),
        Difficulty.HARD: MapRecipe(6, 4, 21, 4, 2, 1, 2, 1, 23),
        Difficulty.EXPERT: MapRecipe(7, 5, 30, 7, 4, 2, 3, 2, 31),
    }
)


def generate(difficulty: Difficulty, seed: int | str) -> Campus:
    """A flat map that can be won, and in which no walk strands the student.

    From medium up, a player who always walks to the nearest needed thing misses par.
    """
    rng = SeededRandom(f"rush/{difficulty.value}/{seed}")
    for _ in range(TRIES):
        campus = MapDraft(RECIPES[difficulty], rng).campus()
        if campus and _is_good(campus, difficulty):
            return campus
    raise RuntimeError(f"no {difficulty.value} map in {TRIES} tries")


def _is_good(campus: Campus, difficulty: Difficulty) -> bool:
    """Whether the map is long enough and, from medium up, has a tempting wrong start."""
    bait = [] if difficulty is Difficulty.EASY else _bait(campus)
    if bait is None:
        return False
    par = actions_left(Position.opening(campus))
    if par is None or par < RECIPES[difficulty].least_par:
        return False
    return all(walk + (actions_left(Position(campus, room)) or 0) > par for room, walk in bait)


def _bait(campus: Campus) -> list[tuple[int, int]] | None:
    """The nearest rooms with a needed thing, and how far they are.

    None if a key or a lock is as near, since "nearest" would then be a matter of opinion.
    """
    ring = [min(campus)]
    seen = {min(campus)}
    for walk in range(len(campus)):
        items = [(room, item) for room in ring for item in campus[room].items]
        if any(item in PLAIN_KEYS for _, item in items):
            return None
        if nearest := [(room, walk) for room, item in items if item in NEEDED]:
            return nearest
        doors = [door for room in ring for door in campus[room].doors]
        if any(door.key for door in doors):
            return None
        ring = sorted({door.to for door in doors} - seen)
        seen.update(ring)
    return None
