"""Rush as an exercise in search: what ``solve(level)`` is given, and what it returns."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from models.cancel import CancelCheck
from models.classroom.solvers import Assignment, Best, bad_answer, misshapen
from models.difficulty import Difficulty
from models.play.record import Start, Target
from models.rush import generator, level_file
from models.rush.advice.solver import best_route
from models.rush.advice.twisted_search import TooHard
from models.rush.game import RushGame, campus_of
from models.rush.generator.draft import MapDraft, MapRecipe
from models.rush.rules.campus import EXAM, NEEDED, extras, keys_of, missing
from models.rush.rules.movement import Movement
from models.rush.rules.moves import Drop, Go, RushMove, Take, command
from models.rush.rules.options import RushOptions
from models.rush.rules.position import Position
from models.rush.rules.twists import TwistState
from models.rush.rush import WAYS
from models.seeded_random import SeededRandom
from models.words import tr

_TINY = MapRecipe(3, 2, 6, 1, 0, 0, 0, 1, 0)
_LEVELS_OF_EACH = (2, 3, 3, 3)


class RushState(NamedTuple):
    """Where a search stands. It can be kept in a set, and compared."""

    room: int
    backpack: frozenset[str]
    twists: TwistState


class RushLevel:
    """A map, with the steps of a search over it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.rooms = campus_of(text)
        self.start = RushState(min(self.rooms), frozenset(), self.rooms.twists.opening)
        self._movement = Movement(self.rooms)
        self._useful = {*NEEDED, *keys_of(self.rooms.values())}

    def moves(self, state: RushState) -> list[tuple[str, RushState]]:
        """Each command that can be of use, with the state that it leads to."""
        room = self.rooms[state.room]
        if room.course == EXAM and not missing(state.backpack):
            keys = extras(sorted(state.backpack))
            return [(command(Drop(k)), state._replace(backpack=state.backpack - {k})) for k in keys]
        found = [
            (command(Take(item)), state._replace(backpack=state.backpack | {item}))
            for item in dict.fromkeys(room.items)
            if item in self._useful and item not in state.backpack
        ]
        for door in room.doors:
            stride = self._movement.stride(state.room, door, state.twists, state.backpack)
            if not stride.obstacle:
                found.append((door.direction, RushState(door.to, state.backpack, stride.after)))
        return found

    def won(self, state: RushState) -> bool:
        """Whether the student is in the exam with just the four things."""
        return self.rooms[state.room].course == EXAM and state.backpack == set(NEEDED)


def _fresh_levels(seed: int) -> Iterator[str]:
    tiny = MapDraft(_TINY, SeededRandom(f"league {seed}")).campus()
    assert tiny, "only a lock can spoil a draft"
    yield level_file.write(tiny)
    for difficulty, count in zip(Difficulty, _LEVELS_OF_EACH, strict=True):
        for number in range(count):
            yield level_file.write(generator.generate(difficulty, f"league {seed} {number}"))


def _moves_of(game: RushGame, answer: object) -> Iterator[RushMove]:
    for step in answer if isinstance(answer, list) else str(answer).splitlines():
        match str(step).lower().split():
            case ["p" | "pickup", item]:
                yield Take(item)
            case ["dr" | "drop", item]:
                yield Drop(item)
            case [way] if way in WAYS:
                yield Go(WAYS[way])
            case _:
                raise misshapen(step, tr('Return a list such as ["P pencil", "R", "DR key"].'))
    if not game.over:
        raise bad_answer(tr("the route ends before the game is won"), game.position.advice)


def _best(text: str, cancel_check: CancelCheck) -> Best | None:
    try:
        route = best_route(Position.opening(campus_of(text)), cancel_check)
    except TooHard:
        return None
    return None if route is None else Best(route, Target(len(route)))


def _new_game(text: str) -> RushGame:
    return RushGame(Start("rush", text, "", RushOptions()))


ASSIGNMENT = Assignment(
    "models.rush.marking.assignment", _fresh_levels, _new_game, _moves_of, _best
)

if __name__ == "__main__":
    from models.classroom.host.serve import serve
    from models.classroom.host.solver_host import SolverHost

    serve(partial(SolverHost, RushLevel))
