"""What a run of shots proves about where each ship can be."""

from collections.abc import Iterable
from typing import NamedTuple

from models.battleship.rules import Rules
from models.battleship.rules.placements import Placements, placements, without
from models.bits import bitset, members

PlainShot = tuple[tuple[int, int], bool, int | None]


class NoFleetFits(ValueError):
    """The shots contradict each other or the rules."""

    def __init__(self, message: str = "no legal fleet fits these shots") -> None:
        super().__init__(message)


class Evidence(NamedTuple):
    """The sets of cells and placements that the shots so far leave standing."""

    rules: Rules
    table: Placements
    hits: int
    misses: int
    afloat: tuple[int, ...]
    """The lengths of the ships not announced as sunk, longest first."""
    possible: int
    """The placements open to those ships."""
    untouched: int
    """The possible placements that have not been hit."""
    sinkings: tuple[int, ...]
    """For each ship announced as sunk, the placements that it may have had."""

    @classmethod
    def of(cls, shots: Iterable[PlainShot], rules: Rules) -> "Evidence":
        """The evidence of these shots, taken in order."""
        table = placements(rules)
        afloat = tuple(sorted(rules.lengths, reverse=True))
        evidence = cls(rules, table, 0, 0, afloat, table.everything, table.everything, ())
        for shot in shots:
            evidence = evidence.after(*shot)
        return evidence

    @property
    def open_hits(self) -> int:
        """How many hits are on ships not announced as sunk."""
        return self.hits.bit_count() - sum(self.rules.lengths) + sum(self.afloat)

    def after(self, cell: tuple[int, int], hit: bool, sunk: int | None = None) -> "Evidence":
        """The evidence after one more shot. A shot that is repeated tells nothing new."""
        if not self.rules.on_board(cell):
            raise NoFleetFits(f"the shot at {tuple(cell)} is off the board")
        number = self.rules.number(cell)
        if (self.misses if hit else self.hits) >> number & 1 or (sunk and not hit):
            raise NoFleetFits(f"the shot at {tuple(cell)} is both a hit and a miss")
        if (self.hits | self.misses) >> number & 1:
            return self
        return self._after_hit(number, sunk) if hit else self._after_miss(number)

    def _after_miss(self, cell: int) -> "Evidence":
        clear = ~self.table.through[cell]
        return self._replace(
            misses=self.misses | 1 << cell,
            possible=self.possible & clear,
            untouched=self.untouched & clear,
        )

    def _after_hit(self, cell: int, sunk: int | None) -> "Evidence":
        """A ship that this shot completes would have sunk: so either it did, or it is not there."""
        table = self.table
        hits = self.hits | 1 << cell
        crossing = self.possible & table.through[cell]
        completed = bitset(n for n in members(crossing) if not table.hull[n] & ~hits)
        possible = self.possible & ~table.near[cell]
        afloat, sinkings = self.afloat, self.sinkings
        if not sunk:
            possible |= crossing & ~completed if self.rules.tell_sunk else crossing
        elif sunk in afloat:
            wreck = completed & table.of_length[sunk]
            afloat = without(afloat, sunk)
            sinkings = (*sinkings, wreck)
            if wreck.bit_count() == 1:
                possible &= table.fits[wreck.bit_length() - 1]
            if sunk not in afloat:
                possible &= ~table.of_length[sunk]
        else:
            raise NoFleetFits(f"there is no ship of length {sunk} left to sink")
        untouched = self.untouched & possible & ~crossing
        return Evidence(self.rules, table, hits, self.misses, afloat, possible, untouched, sinkings)
