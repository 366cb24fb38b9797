"""One playing of a game: its log of events, hints and results, written once for all games."""

import os
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from models.play.daily import Daily
from models.play.game import Game, IllegalMove
from models.play.record import Aid, Event, Move, Result, Start, Target
from models.words import tr

GameT = TypeVar("GameT", bound=Game[Any])

MOST_STARS = 3
HINTED_STARS = 2


def stars_in_words(stars: int) -> str:
    """For example ``2 of 3 stars``."""
    return tr("{stars} of 3 stars", stars=stars)


def new_id() -> str:
    """An id that no other play has, in any copy of Recess."""
    return os.urandom(16).hex()


class Play(Generic[GameT]):
    """A game and the log of all that happened in it. Replaying the log restores all the rest."""

    def __init__(self, game: GameT, events: Iterable[Event] = ()) -> None:
        self.game = game
        self.id = new_id()
        self.saved: int | None = None
        """How many events the store holds; None if it has never seen this play."""
        self.seconds = 0.0
        """The time that the player has spent on it."""
        self.events: list[Event] = []
        self.target: Target | None = None
        self.earned: Result | None = None
        """The best result so far, which stands even if the player undoes the ending."""
        self.hinted = False
        self.endings = 0
        """How often a move has ended the game. It is more than once if an ending was undone."""
        self.earlier_tries = 0
        self.earlier_seconds = 0.0
        """These two count the plays from which Restart and Again have led to this one."""
        self._undid = False
        self._hinted_in_time = False
        self.moves: list[Move] = []
        """The moves that stand."""
        self._undone: list[Move] = []
        for event in events:
            self._log(event)

    @property
    def start(self) -> Start[Any]:
        """What the game began from."""
        return self.game.start

    @property
    def most_stars(self) -> int:
        """The most that an ending from now on can earn."""
        return self._most_stars(hinted=self.hinted)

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
        stars = min(result.stars, self._most_stars(hinted=self._hinted_in_time))
        return result._replace(stars=stars, hinted=self._hinted_in_time, undid=self._undid)

    @property
    def awaits_grade(self) -> bool:
        """Whether the game has ended, and the judgement of its moves is still to come."""
        graded = self.target is not None and self.target.wasted is not None
        return self.game.over and self.game.is_graded and not graded

    @property
    def tries(self) -> int:
        """How often the level has been tried in a row. To undo an ending and end again counts."""
        return self.earlier_tries + (self.endings or bool(self.moves or self.can_redo))

    def next_try(self, start: Start[Any]) -> "Play[GameT]":
        """A new play of the same level, which counts this one's tries, and its help."""
        play = Play(type(self.game)(start))
        if self.hinted:
            play.note_hint()
        play.earlier_tries = self.tries
        play.earlier_seconds = self.earlier_seconds + self.seconds
        return play

    def make(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        self._log(move)

    def undo(self) -> None:
        """Take back the latest move."""
        self._log(Aid.UNDO)

    def redo(self) -> None:
        """Make the latest undone move again."""
        self._log(Aid.REDO)

    def note_hint(self) -> None:
        """Record that the player was shown an answer. A result already earned stands."""
        perfect = self.result is not None and self.result.stars == MOST_STARS
        if not (self.hinted or perfect):  # The review of a perfect game has nothing to give away.
            self._log(Aid.HINT)

    def set_target(self, target: Target) -> None:
        """Record the figure to meet, so that a later solver cannot change an earned result."""
        if target != self.target:
            self._log(target)

    def steps(self) -> list[int]:
        """For each position that the player saw, how many events lead to it."""
        changes = [n for n, event in enumerate(self.events) if _is_a_step(event)]
        return [*changes, len(self.events)]

    @property
    def latest_step(self) -> Event | None:
        """The move, undo or redo that led to the position, unless it is the opening one."""
        return next(filter(_is_a_step, reversed(self.events)), None)

    def rewound(self, events: int) -> "Play[GameT]":
        """A separate play that stands where this one stood after so many events."""
        earlier = Play(type(self.game)(self.start), self.events[:events])
        earlier.target = self.target
        return earlier

    def rebuild(self) -> None:
        """Work everything out again from the events, in case the position has been spoilt."""
        identity = {
            name: vars(self)[name]
            for name in ("id", "saved", "seconds", "earlier_tries", "earlier_seconds")
        }
        vars(self).update(vars(Play(type(self.game)(self.start), self.events)), **identity)

    def _most_stars(self, *, hinted: bool) -> int:
        """Help costs a star only in a daily game."""
        return HINTED_STARS if hinted and Daily.of(self.start.level_id) else MOST_STARS

    def _take_back(self) -> None:
        if not self.can_undo:
            raise IllegalMove(tr("There is nothing to undo."))
        self.game.take_back()
        self._undone.append(self.moves.pop())

    def _make_again(self) -> None:
        if not self.can_redo:
            raise IllegalMove(tr("There is nothing to redo."))
        self.game.apply(self._undone[-1])
        self.moves.append(self._undone.pop())

    def _log(self, event: Event) -> None:
        """Carry out an event and, if it was legal, append it."""
        match event:
            case Aid.UNDO:
                self._take_back()
                self._undid = True
            case Aid.REDO:
                self._make_again()
                self._hinted_in_time = self.hinted
            case Aid.HINT:
                self.hinted = True
            case Target():
                self.target = event
            case _:
                self.game.apply(event)
                self.moves.append(event)
                self._undone.clear()
                self.endings += self.game.over
                self._hinted_in_time = self.hinted
        self.events.append(event)
        if isinstance(event, Target) and self.earned and self._undid:
            # Endings that were undone before the target was known have yet to be scored.
            others = (other for other in self.events if not isinstance(other, Target))
            self.earned = Play(type(self.game)(self.start), [event, *others]).earned
        elif isinstance(event, Target) and self.earned:
            self.earned = self.result
        elif (result := self.result) and (not self.earned or _merit(result) >= _merit(self.earned)):
            self.earned = result


def _is_a_step(event: Event) -> bool:
    return event is not Aid.HINT and not isinstance(event, Target)


def _merit(result: Result) -> tuple[int, bool, float]:
    """What makes one result better than another: more stars, no help, and a lower score."""
    return result.stars, not result.hinted, -(result.score or 0)
