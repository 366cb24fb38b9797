"""Rush as a record of moves, played on the same classes as the text game."""

from collections.abc import Mapping, Set
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Start, Target
from models.rush import level_file
from models.rush.json_forms import RushForms
from models.rush.rules import scoring, wording
from models.rush.rules.campus import NEEDED, Campus, missing
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.options import RushMode, RushOptions
from models.rush.rules.position import Position
from models.rush.rules.steps import Step
from models.rush.rules.twists import TwistState
from models.rush.rules.wording import item_name
from models.rush.rush import Rush
from models.words import tr


@lru_cache(maxsize=2)
def campus_of(level: str) -> Campus:
    """The map in a record. It is remembered, since a game, its target and its replays all ask."""
    return level_file.parse(Document.from_text(level)).level


def opening(start: Start[RushOptions]) -> Position:
    """The position that a record begins from."""
    return Position.opening(campus_of(start.level), start.options.mode is RushMode.EXPLORE)


def act(rush: Rush, move: RushMove) -> None:
    """Hand a move to the rules."""
    match move:
        case Go(direction):
            rush.move(direction)
        case Take(item):
            rush.pickup(item)
        case Drop(item):
            rush.drop(item)


class _Snapshot(NamedTuple):
    """All that undo must put back. Snapshots share ``changed`` until an item moves."""

    room: int
    backpack: tuple[str, ...]
    changed: Mapping[int, tuple[str, ...]]
    twist_state: TwistState
    slots: tuple[str, ...]
    first_visit: bool = False


def _slots_after(slots: tuple[str, ...], move: RushMove) -> tuple[str, ...]:
    """A thing takes the first empty slot and keeps it. Of two alike, the later one is dropped."""
    places = list(slots)
    match move:
        case Take(item) if "" in places:
            places[places.index("")] = item
        case Drop(item):
            places[max(n for n, other in enumerate(places) if other == item)] = ""
        case _:
            return slots
    return tuple(places)


class RushGame(Game[RushOptions]):
    """A morning. ``route`` has the moves that stand, and ``actions`` counts them.

    In Explore an undone action still counts, and what it showed stays seen.
    """

    json_forms = RushForms()

    def __init__(self, start: Start[RushOptions]) -> None:
        """Put the student in the first room. Raises LevelError for a malformed map."""
        super().__init__(start)
        first = opening(start)
        self.campus = first.campus
        self.exploring = first.exploring
        self.actions = 0
        self.route: list[RushMove] = []
        self._rush = Rush.from_campus(self.campus, say=lambda _: None)
        self._snapshots = [
            _Snapshot(first.room, (), MappingProxyType({}), first.twist_state, first.slots)
        ]
        self._visited = {first.room: None}
        """The rooms entered. It is a dict because a set would forget their order."""
        self._frozen_visited: Set[int] | None = None

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove. Taking with a full backpack loses the item."""
        if self.over:
            raise IllegalMove(tr("The exam has begun."))
        if not isinstance(move, RushMove):
            raise IllegalMove(tr("That is not a move in Rush."))
        self._check(move)
        act(self._rush, move)
        self.route.append(move)
        room = self._rush.room
        changed = self._snapshots[-1].changed
        if not isinstance(move, Go):
            changed = MappingProxyType({**changed, room.id: tuple(room.backpack)})
        first_visit = room.id not in self._visited
        if first_visit:
            self._visited[room.id] = None
            self._frozen_visited = None
        backpack = tuple(self._rush.student.backpack)
        state = self._rush.twist_state
        slots = _slots_after(self._snapshots[-1].slots, move)
        self._snapshots.append(_Snapshot(room.id, backpack, changed, state, slots, first_visit))
        self.actions += 1

    def _check(self, move: RushMove) -> None:
        """Raise IllegalMove for a move that the rules would do nothing about."""
        match move:
            case Go(direction) if reason := self._rush.stride(direction).reason:
                raise IllegalMove(reason)
            case Take(item) if item not in self._rush.room.backpack:
                raise IllegalMove(tr("There is no {item} here.", item=item_name(item)))
            case Drop(item) if item not in self._rush.student.backpack:
                raise IllegalMove(tr("You have no {item} to drop.", item=item_name(item)))

    def take_back(self) -> None:
        """Undo the latest move, down to the order of the items."""
        self.route.pop()
        undone = self._snapshots.pop()
        room, backpack, changed, self._rush.twist_state, *_ = self._snapshots[-1]
        self._rush.student.place(room)
        self._rush.student.backpack = list(backpack)
        self._rush.room.backpack = list(changed.get(room, self.campus[room].items))
        if not self.exploring:
            self.actions -= 1
            if undone.first_visit:
                del self._visited[undone.room]
                self._frozen_visited = None

    @property
    def position(self) -> Position:
        """The position now. Later moves do not change it."""
        return self._position(self._snapshots[-1])

    def latest_steps(self, count: int) -> list[Step]:
        """The last few of the moves that stand, each with its place on the map."""
        rooms = [snapshot.room for snapshot in self._snapshots[-count - 1 :]]
        return list(map(Step, self.route[-count:], rooms, rooms[1:]))

    def history(self) -> list[Position]:
        """The position after 0, 1, 2… of the moves that stand, each knowing what is known now."""
        return [self._position(snapshot) for snapshot in self._snapshots]

    def _position(self, snapshot: _Snapshot) -> Position:
        """A snapshot, together with the map and the rooms visited."""
        if self._frozen_visited is None:
            self._frozen_visited = self._visited.copy().keys()
        room, backpack, changed, state, slots, _ = snapshot
        visited = self._frozen_visited
        return Position(self.campus, room, backpack, changed, visited, self.exploring, state, slots)

    @property
    def twists(self) -> list[str]:
        """The monitor, gates and wet floors."""
        return [kind.name.lower() for kind in self.campus.twists.less_each_kind()]

    @property
    def over(self) -> bool:
        """Whether the student has won. There is no other ending."""
        return self._rush.win()

    @property
    def progress(self) -> str:
        """For example ``2 of 4 things, 9 actions``."""
        found = len(NEEDED) - len(missing(self._rush.student.backpack))
        return tr(
            "{found} of 4 things, {actions}", found=found, actions=wording.actions(self.actions)
        )

    def result(self, target: Target | None) -> Result:
        """The win against par, or the explorer's target. The score is the actions beyond it."""
        series = "Explore" if self.exploring else "Plan"
        count = wording.actions(self.actions)
        if target is None or target.value is None:
            return Result(True, count, series)
        mark = wording.target(target.value, exploring=self.exploring)
        summary = tr("{actions}, {par}", actions=count, par=mark)
        stars = scoring.stars(self.actions, target.value)
        return Result(True, summary, series, self.actions - target.value, stars)
