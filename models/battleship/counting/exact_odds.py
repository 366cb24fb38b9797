"""The exact chance of a ship in each cell, by counting every fleet that fits the shots."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from models.battleship.counting.evidence import Evidence, NoFleetFits, PlainShot
from models.battleship.counting.free_ships import FreeShipCounter
from models.battleship.counting.ownership import Ownership, ownerships
from models.battleship.rules import USUAL, Rules
from models.bits import columns, members, pack
from models.cancel import CancelCheck, never_cancel

Odds = tuple[tuple[float, ...], ...]
"""``odds[row][col]`` is the chance of a ship there: 1 on a hit and 0 on a miss."""


class Census(NamedTuple):
    """The fleets that fit, twins afloat told apart, and how many use each placement afloat."""

    fleets: int
    uses: Mapping[int, int]


def odds(
    shots: Iterable[PlainShot], rules: Rules = USUAL, *, cancel_check: CancelCheck = never_cancel
) -> Odds:
    """The chance of a ship in each cell, if all fleets that fit these shots are equally likely.

    The shots are in the order fired. Raises ValueError when no fleet fits them.
    """
    evidence = Evidence.of(shots, rules)
    accounts = ownerships(evidence, cancel_check=cancel_check)
    return to_odds(evidence, *census(evidence, accounts, cancel_check))


def to_odds(evidence: Evidence, fleets: float, uses: Mapping[int, float]) -> Odds:
    """Turn counts of fleets by placement into chances by cell."""
    if not fleets:
        raise NoFleetFits
    size = evidence.rules.size
    counts: list[float] = [0] * size**2
    for placement, count in uses.items():
        for cell in evidence.table.cells[placement]:
            counts[cell] += count
    for cell in members(evidence.hits):
        counts[cell] = fleets
    chances = [min(1.0, count / fleets) for count in counts]
    return tuple(tuple(chances[row * size : (row + 1) * size]) for row in range(size))


def census(
    evidence: Evidence,
    accounts: Iterable[Ownership],
    cancel_check: CancelCheck = never_cancel,
    rough: bool = False,
) -> Census:
    """Count the fleets of these ownerships. A rough count is still exact up to three free ships."""
    uses: dict[int, int] = defaultdict(int)
    fleets = 0
    by_free = attrgetter("free")
    for free, alike in groupby(sorted(accounts, key=by_free), by_free):
        counter = (
            FreeShipCounter(evidence.table, free, cancel_check, rough) if len(free) > 1 else None
        )
        for ownership in alike:
            count = _Count(evidence, ownership.ways, uses, cancel_check)
            fleets += count.packed(ownership, counter) if counter else count.listed(ownership)
    return Census(fleets, uses)


class _Count:
    """Counts the fleets of one ownership, and credits each placement with those that use it."""

    def __init__(
        self, evidence: Evidence, ways: int, uses: dict[int, int], cancel_check: CancelCheck
    ) -> None:
        """Every fleet found will count ``ways`` times, into ``uses``."""
        self._evidence = evidence
        self._table = evidence.table
        self._ways = ways
        self._uses = uses
        self._cancel_check = cancel_check

    def packed(self, ownership: Ownership, counter: FreeShipCounter) -> int:
        """With several ships free: lay the struck ships, and have the counter count the rest."""
        closed = self._evidence.misses
        for wreck in ownership.wrecks:
            closed |= self._table.berth[wreck]
        fleets = 0
        for laid, _ in self._layings(ownership.struck):
            taken = closed
            for placement in laid:
                taken |= self._table.berth[placement]
            total, uses = counter.count(taken)
            for placement, count in uses.items():
                self._uses[placement] += count * self._ways
            fleets += self._credit(laid, total)
        return fleets

    def listed(self, ownership: Ownership) -> int:
        """With one ship free or none: lay all but the ship with most choice, and count its room."""
        choices = sorted(ownership.choices(self._evidence), key=int.bit_count)
        if not choices:
            return self._ways
        last = choices.pop()
        fleets = 0
        rooms = []
        for laid, room in self._layings(choices):
            rooms.append(room & last)
            fleets += self._credit(laid, rooms[-1].bit_count())
        for placement, count in _tally(rooms, last):
            self._uses[placement] += count * self._ways
        return fleets

    def _layings(self, choices: Sequence[int]) -> list[tuple[tuple[int, ...], int]]:
        """Each legal pick of one placement from every set, with the placements that it leaves."""
        fits = self._table.fits
        layings: list[tuple[tuple[int, ...], int]] = [((), self._table.everything)]
        for choice in choices:
            self._cancel_check()
            layings = [
                ((*laid, placement), room & fits[placement])
                for laid, room in layings
                for placement in members(choice & room)
            ]
        return layings

    def _credit(self, laid: tuple[int, ...], completions: int) -> int:
        """Credit these placements with the fleets that complete them, and return that number."""
        fleets = completions * self._ways
        for placement in laid:
            self._uses[placement] += fleets
        return fleets


def _tally(rooms: list[int], choice: int) -> Iterable[tuple[int, int]]:
    """Each placement in ``choice``, with the number of rooms that hold it."""
    if len(rooms) * choice.bit_count() < 2000:
        return ((place, sum(room >> place & 1 for room in rooms)) for place in members(choice))
    first = (choice & -choice).bit_length() - 1
    span = choice.bit_length() - first
    rows = pack([room >> first for room in rooms], span)
    return enumerate(map(int.bit_count, columns(rows, span)), first)
