"""A route as people think of it: one walk for each errand, some of them longer on purpose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.rush.advice.errand_runner import Place, Walks
from models.rush.rules.campus import EXAM, door_of
from models.rush.rules.movement import Movement
from models.rush.rules.moves import Go, RushMove, Take
from models.rush.rules.position import Position


class Leg(NamedTuple):
    """The walk to an item or, if ``item`` is empty, to the exam."""

    item: str
    places: tuple[Place, ...]
    """Where it starts, and where each move leads."""
    rivals: tuple[Place, ...]
    """Where the quickest legal ways to the same errand end, if they are quicker."""
    roundabout: bool
    """Whether it is longer than it would be without twists."""

    @property
    def rooms(self) -> list[int]:
        """The rooms, from first to last."""
        return [room for room, _ in self.places]


def legs_of(position: Position, route: Sequence[RushMove]) -> Iterator[Leg]:
    """The legs of a route that wins."""
    campus = position.campus
    carried = position.backpack
    movement = Movement(campus)
    walks = Walks(campus)
    places = [(position.room, position.twist_state)]

    def leg(item: str) -> Leg:
        if not campus.twists:
            return Leg(item, tuple(places), (), False)
        moves = len(places) - 1
        end = places[-1][0]
        goals = {end} if item else {room.id for room in campus.values() if room.course == EXAM}
        quickest = walks.quickest(places[0], carried, goals)
        straight = Position(campus, places[0][0], carried).walk(goals.__contains__) or []
        rivals = tuple(place for count, place in quickest if count < moves)
        return Leg(item, tuple(places), rivals, len(straight) < moves)

    for move in route:
        room, state = places[-1]
        if isinstance(move, Go) and (door := door_of(campus[room], move.direction)):
            places.append((door.to, movement.stride(room, door, state, carried).after))
        elif isinstance(move, Take):
            yield leg(move.item)
            carried = (*carried, move.item)
            places = places[-1:]
    yield leg("")
