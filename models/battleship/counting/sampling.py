"""An estimate of the odds for fleets too large to count: from a fair sample of those that fit.

The method is sequential Monte Carlo, with systematic resampling and a Rao-Blackwellised count.
A crowd of fleets is built side by side, a ship at a time: the wrecks, then ships that cover the
open hits, then the rest. Each part-built fleet is weighed by about how many ways there are to
finish it, and after every ship the crowd is drawn again by those weights. At the end each ship is
lifted in turn, and all the places where it could be put back share its vote, which is far steadier
than a vote for the one place where it lay.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from operator import and_
from typing import NamedTuple

from models.battleship.counting.evidence import Evidence
from models.battleship.rules.placements import without
from models.bits import columns, members, pack
from models.cancel import CancelCheck

SHIPS_LAID = 15_000
"""The size of the crowd, times the ships in a fleet. It takes about a tenth of a second."""

_VOTE = 1 << 16
"""A ship's vote. Its shares are whole numbers, so that they can be added up as bits."""


class _Partial(NamedTuple):
    """A fleet that is being built."""

    laid: tuple[int, ...]
    room: int
    """The placements that fit with those laid."""
    unowned: int
    """The hits that no ship covers yet."""
    free: tuple[int, ...]
    """The lengths of the ships afloat that are yet to be laid."""


def sample(evidence: Evidence, cancel_check: CancelCheck) -> tuple[float, dict[int, float]]:
    """A number of fleets, and how many of them use each placement. There may be none.

    The same evidence always gives the same sample.
    """
    sampler = _Sampler(evidence)
    ships = len(evidence.rules.lengths)
    size = int(SHIPS_LAID / (ships + evidence.open_hits * 1.5))
    crowd = {_Partial((), evidence.table.everything, evidence.hits, evidence.afloat): size}
    for _ in range(ships):
        weights: dict[_Partial, float] = defaultdict(float)
        for partial, copies in crowd.items():
            cancel_check()
            for child, weight in sampler.children(partial, copies):
                weights[child] += weight
        crowd = sampler.draw(weights, size)
    return sum(crowd.values()), sampler.votes(crowd, cancel_check)


class _Sampler:
    """Lays and lifts ships that fit one body of evidence."""

    def __init__(self, evidence: Evidence) -> None:
        """Work out the rough figures that steer the crowd. They cancel out by the last ship."""
        self._evidence = evidence
        self._table = evidence.table
        self._rng = random.Random(0)
        self._untouched = {
            length: members(evidence.untouched & places)
            for length, places in self._table.of_length.items()
        }
        tried = (evidence.hits | evidence.misses).bit_count()
        self._density = sum(evidence.afloat) / (evidence.rules.size**2 - tried + evidence.open_hits)
        """About the chance that ships laid anyhow happen to cover one more hit."""

    def children(self, partial: _Partial, copies: int) -> Iterator[tuple[_Partial, float]]:
        """The fleet with one more ship: in every way if it covers a hit, or else at random."""
        evidence, table = self._evidence, self._table
        if len(partial.laid) < len(evidence.sinkings):
            for wreck in members(evidence.sinkings[len(partial.laid)] & partial.room):
                yield self._with(partial, wreck, partial.free), copies
        elif partial.unowned:
            first = partial.unowned.bit_length() - 1
            for place in members(evidence.possible & partial.room & table.through[first]):
                if (length := len(table.cells[place])) in partial.free:
                    child = self._with(partial, place, without(partial.free, length))
                    if child.unowned.bit_count() <= sum(child.free):
                        covered = (partial.unowned ^ child.unowned).bit_count()
                        gain = partial.free.count(length) / self._density**covered
                        yield child, copies * gain / (len(self._untouched[length]) or 1)
        else:
            length = partial.free[0]
            room = partial.room & evidence.untouched & table.of_length[length]
            for _ in range(copies if room else 0):
                child = self._with(partial, self._pick(room, length), partial.free[1:])
                yield child, room.bit_count() / len(self._untouched[length])

    def draw(self, weights: Mapping[_Partial, float], size: int) -> dict[_Partial, int]:
        """A crowd of this size in which each has its share, rounded up or down by one throw."""
        crowd = {}
        total = sum(weights.values())
        reached = self._rng.random()
        for partial, weight in weights.items():
            before = reached
            reached = reached + weight * size / total
            if copies := int(reached) - int(before):
                crowd[partial] = copies
        return crowd

    def votes(self, crowd: Mapping[_Partial, int], cancel_check: CancelCheck) -> dict[int, float]:
        """By placement: its share of the votes of the ships afloat in these whole fleets."""
        evidence, table = self._evidence, self._table
        ballots: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for fleet, copies in crowd.items():
            cancel_check()
            fits = [table.fits[place] for place in fleet.laid]
            before = list(accumulate(fits, and_, initial=evidence.possible))
            after = evidence.possible
            for at in reversed(range(len(evidence.sinkings), len(fits))):
                place = fleet.laid[at]
                length = len(table.cells[place])
                room = before[at] & after & table.of_length[length]
                for hit in members(table.hull[place] & evidence.hits):
                    room &= table.through[hit]
                ballots[length][room] += copies * _VOTE // room.bit_count()
                after &= fits[at]
        return {
            place: votes / _VOTE
            for length, rooms in ballots.items()
            for place, votes in _added_up(rooms, table.of_length[length])
        }

    def _with(self, partial: _Partial, place: int, free: tuple[int, ...]) -> _Partial:
        room = partial.room & self._table.fits[place]
        hull = self._table.hull[place]
        return _Partial((*partial.laid, place), room, partial.unowned & ~hull, free)

    def _pick(self, room: int, length: int) -> int:
        """One of a set of untouched placements. Trying until one is in it beats listing them."""
        places = self._untouched[length]
        chance = self._rng.random
        while not room >> (place := places[int(chance() * len(places))]) & 1:
            pass
        return place


def _added_up(rooms: Mapping[int, int], choice: int) -> Iterator[tuple[int, int]]:
    """Each placement in ``choice``, with the sum of the weights of the rooms that hold it."""
    first = (choice & -choice).bit_length() - 1
    span = choice.bit_length() - first
    digits = max(rooms.values()).bit_length()
    with_digit: Sequence[int] = list(columns(pack(rooms.values(), digits), digits))
    for place, holders in enumerate(columns(pack((r >> first for r in rooms), span), span), first):
        yield place, sum((holders & rows).bit_count() << n for n, rows in enumerate(with_digit))
