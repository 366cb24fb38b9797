"""Rush as a record of moves, played on the same classes as the text game."""

from collections import deque
from collections.abc import Mapping, Set
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Start, Target
from models.rush import level_file, scoring
from models.rush.campus import NEEDED, Campus, missing
from models.rush.position import Position
from models.rush.rush import Rush
from models.words import counted

PLAN = "plan"
EXPLORE = "explore"


@lru_cache(maxsize=2)
def campus_of(level: str) -> Campus:
    """The map in a record. It is remembered, since a game, its target and its replays all ask."""
    return MappingProxyType(dict(level_file.parse(Document.from_text(level)).level))


def opening(start: Start) -> Position:
    """The position that a record begins from."""
    return Position.opening(campus_of(start.level), start.options.get("mode") == EXPLORE)


class _Moment(NamedTuple):
    """All that undo must put back. Moments share ``changed`` until an item moves."""

    room: int
    backpack: tuple[str, ...]
    changed: Mapping[int, tuple[str, ...]]
    first_visit: bool = False


class RushGame(Game):
    """The moves are ``("go", letter)``, ``("take", item)`` and ``("drop", item)``.

    ``actions`` counts them. In Explore an undone action still counts, and what it showed
    stays seen.
    """

    def __init__(self, start: Start) -> None:
        """Put the student in the first room. Raises LevelError for a malformed map."""
        super().__init__(start)
        first = opening(start)
        self.campus = first.campus
        self.exploring = first.exploring
        self.actions = 0
        self._said: deque[str] = deque(maxlen=1)
        self._rush = Rush.from_campus(self.campus, say=self._said.append)
        self._moments = [_Moment(first.room, (), MappingProxyType({}))]
        self._visited = {first.room: None}
        self._frozen_visited: Set[int] | None = None

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove. Taking with a full backpack loses the item."""
        if self.over:
            raise IllegalMove("The exam has begun.")
        self._act(move)
        room, changed = self._rush.room, self._moments[-1].changed
        if move[0] != "go":
            changed = MappingProxyType({**changed, room.id: tuple(room.backpack)})
        first_visit = room.id not in self._visited
        if first_visit:
            self._visited[room.id] = self._frozen_visited = None
        backpack = tuple(self._rush.student.backpack)
        self._moments.append(_Moment(room.id, backpack, changed, first_visit))
        self.actions += 1

    def _act(self, move: Move) -> None:
        """Hand a move to the rules."""
        match move:
            case ("go", str(direction)):
                if not self._rush.move(direction):
                    raise IllegalMove(self._said[0])
            case ("take", str(item)):
                if item not in self._rush.room.backpack:
                    raise IllegalMove(f"There is no {item} here.")
                self._rush.pickup(item)
            case ("drop", str(item)):
                if not self._rush.drop(item):
                    raise IllegalMove(f"You have no {item} to drop.")
            case _:
                raise IllegalMove("That is not a move in Rush.")

    def take_back(self) -> None:
        """Undo the latest move, down to the order of the items."""
        undone = self._moments.pop()
        room, backpack, changed, _ = self._moments[-1]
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
        return self._position(self._moments[-1])

    def history(self) -> list[Position]:
        """The position after 0, 1, 2… of the moves that stand, each knowing what is known now."""
        return [self._position(moment) for moment in self._moments]

    def _position(self, moment: _Moment) -> Position:
        """A moment, together with the map and the rooms visited."""
        if self._frozen_visited is None:
            self._frozen_visited = self._visited.copy().keys()
        room, backpack, changed, _ = moment
        return Position(self.campus, room, backpack, changed, self._frozen_visited, self.exploring)

    @property
    def over(self) -> bool:
        """Whether the student has won. There is no other ending."""
        return self._rush.win()

    @property
    def progress(self) -> str:
        """For example ``2 of 4 things, 9 actions``."""
        found = len(NEEDED) - len(missing(self._rush.student.backpack))
        return f"{found} of {len(NEEDED)} things, {counted(self.actions, 'action')}"

    def seconds_left(self, target: Target | None) -> int:
        """The ten-minute clock, which stands still until there is a target."""
        if target is None or target.value is None:
            return scoring.TEN_MINUTES
        return scoring.seconds_left(self.actions, target.value)

    def result(self, target: Target | None) -> Result:
        """The win against par, or the explorer's target. The score is the actions beyond it."""
        series, word = ("Explore", "target") if self.exploring else ("Plan", "par")
        summary = counted(self.actions, "action")
        if target is None or target.value is None:
            return Result(True, summary, series)
        summary += f", {word} {target.value:.0f}"
        stars = scoring.stars(self.actions, target.value)
        return Result(True, summary, series, self.actions - target.value, stars)
