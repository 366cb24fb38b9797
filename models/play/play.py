"""One playing of a game: undo, redo, hints and results, written once for all games."""

import os
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Start, Target

GameT = TypeVar("GameT", bound=Game)
Event = tuple[Any, ...]
"""``("move", *move)``, ``("undo",)``, ``("redo",)``, ``("hint",)`` or ``("mark", *target)``."""

MOST_STARS = 3
HINTED_STARS = 2


def new_id() -> str:
    """An id that no other play has, in any copy of Recess."""
    return os.urandom(16).hex()


class Play(Generic[GameT]):
    """A game and the log of all that happened in it. Replaying the log restores all the rest."""

    def __init__(self, game: GameT, events: Iterable[Event] = ()) -> None:
        """Take a game at its opening position and replay these events on it."""
        self.game = game
        self.id = new_id()
        self.saved: int | None = None
        """How many events the store holds; None if it has never seen this play."""
        self.events: list[Event] = []
        self.moves: list[Move] = []
        self.target: Target | None = None
        self.earned: Result | None = None
        """The best result so far, which stands even if the player undoes the ending."""
        self.hinted = False
        self._undid = False
        self._hinted_in_time = False
        self._undone: list[Move] = []
        for event in events:
            self._log(event)

    @property
    def start(self) -> Start:
        """What the game began from."""
        return self.game.start

    @property
    def can_undo(self) -> bool:
        """Whether there is a move that may be taken back."""
        return bool(self.moves) and self.game.can_take_back

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to make again."""
        return bool(self._undone)

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        if not self.game.over:
            return None
        result = self.game.result(self.target)
        stars = min(result.stars, HINTED_STARS if self._hinted_in_time else MOST_STARS)
        return result._replace(stars=stars, hinted=self._hinted_in_time, undid=self._undid)

    def make(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        self._log(("move", *move))

    def undo(self) -> None:
        """Take back the latest move."""
        self._log(("undo",))

    def redo(self) -> None:
        """Make the latest undone move again."""
        self._log(("redo",))

    def note_hint(self) -> None:
        """Record that the player was shown an answer. A result already earned stands."""
        if not self.hinted:
            self._log(("hint",))

    def set_target(self, target: Target) -> None:
        """Record the figure to meet, so that a later solver cannot change an earned result."""
        if target != self.target:
            self._log(("mark", *target))

    def steps(self) -> list[int]:
        """For each position that the player saw, how many events lead to it."""
        changes = [n for n, event in enumerate(self.events) if event[0] not in ("hint", "mark")]
        return [*changes, len(self.events)]

    def rewound(self, events: int) -> "Play[GameT]":
        """A separate play that stands where this one stood after so many events."""
        earlier = Play(type(self.game)(self.start), self.events[:events])
        earlier.target = self.target
        return earlier

    def rebuild(self) -> None:
        """Work everything out again from the events, in case the position has been spoilt."""
        identity = {"id": self.id, "saved": self.saved}
        vars(self).update(vars(Play(type(self.game)(self.start), self.events)), **identity)

    def _log(self, event: Event) -> None:
        """Carry out an event and, if it was legal, append it."""
        match event:
            case ("move", *move):
                self._advance(tuple(move))
                self._undone.clear()
            case ("undo",) if self.can_undo:
                self.game.take_back()
                self._undone.append(self.moves.pop())
                self._undid = True
            case ("redo",) if self.can_redo:
                self._advance(self._undone[-1])
                self._undone.pop()
            case ("hint",):
                self.hinted = True
            case ("mark", value, proven):
                self.target = Target(value, proven)
            case _:
                raise IllegalMove(f"There is nothing to {event[0]}.")
        self.events.append(event)
        if event[0] == "mark" and self.earned and self._undid:
            # Endings that were undone before the target was known have yet to be scored.
            others = (other for other in self.events if other[0] != "mark")
            self.earned = Play(type(self.game)(self.start), [event, *others]).earned
        elif (result := self.result) and (not self.earned or _merit(result) >= _merit(self.earned)):
            self.earned = result

    def _advance(self, move: Move) -> None:
        """Apply a move and remember it."""
        self.game.apply(move)
        self.moves.append(move)
        self._hinted_in_time = self.hinted


def _merit(result: Result) -> tuple[int, float]:
    """What makes one result better than another: more stars, and then a lower score."""
    return result.stars, -(result.score or 0)
