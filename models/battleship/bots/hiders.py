"""Ways to hide a fleet."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.rules import Cell, Fleet, Rules, Ship
from models.battleship.rules.fleet import misfit
from models.battleship.rules.packing import Footprint, packed_fleet
from models.battleship.rules.placements import Placements, along_edge, placements

Taste = Callable[[Ship, Rules], int]
"""How many tickets a placement has in the draw."""

Draw = Callable[[Sequence[int]], int]

ATTEMPTS = 20_000
COMPLETIONS = 10
PACKING_STEPS = 5_000
STIRS = 300
"""On a crowded board: how long to look for a fleet at random, and how often to move each ship."""


def anywhere(ship: Ship, rules: Rules) -> int:
    """Every placement alike."""
    return 1


def small_ships_outward(ship: Ship, rules: Rules) -> int:
    """Small ships lean to the rim, where shooters look last. A stronger habit is easy to learn."""
    return max(1, 5 - len(ship)) if along_edge(ship, rules) else 1


HIDERS: MappingProxyType[str, Taste] = MappingProxyType(
    {"uniform": anywhere, "rim": along_edge, "admiral": small_ships_outward}
)


@dataclass(frozen=True)
class Hider:
    """Draws fleets to one taste."""

    taste: Taste
    rng: random.Random

    def hide(self, rules: Rules) -> Fleet:
        """A legal fleet, longest ship first. Raises ValueError if the rules leave no room."""
        return draw_fleet(self.taste, rules, self.rng.choice)


def new_hider(name: str, seed: int | str | None = None) -> Hider:
    """A new built-in hider. The same seed gives the same fleets."""
    if name not in HIDERS:
        raise ValueError(f"there is no hider called {name!r}: choose from {', '.join(HIDERS)}")
    return Hider(HIDERS[name], random.Random(seed))


def completed(placed: Fleet, lengths: Sequence[int], rules: Rules, pick: Draw) -> Fleet | None:
    """The first ships of a fleet, with the rest drawn at random. None if no room is found."""
    ships = placements(rules).ships
    for _ in range(COMPLETIONS):
        fleet = list(placed)
        for length in lengths[len(placed) :]:
            free = [s for s in ships if len(s) == length and not misfit(s, fleet, rules)]
            if not free:
                break
            fleet.append(free[pick(range(len(free)))])
        else:
            return tuple(fleet)
    return None


def draw_fleet(taste: Taste, rules: Rules, pick: Draw) -> Fleet:
    """Draw every ship, and start again on any clash: redrawing just one ship would be biased."""
    table = placements(rules)
    tickets = _tickets(taste, rules)
    for _ in range(ATTEMPTS if all(tickets) else 0):
        if (found := _attempt(table, tickets, pick)) is not None:
            break
    else:
        found = _stirred(table, tickets, _squeezed(taste, rules, pick), pick)
    return tuple(table.ships[placement] for placement in found)


def _squeezed(taste: Taste, rules: Rules, pick: Draw) -> Fleet:
    """Some fleet, on a board so crowded that luck will not find one."""

    def shuffled(footprints: list[Footprint]) -> list[Footprint]:
        return sorted(footprints, key=lambda _: pick(range(ATTEMPTS)))

    barred = {ship for ship in placements(rules).ships if not taste(ship, rules)}
    try:
        fleet = packed_fleet(rules, barred, shuffled, budget(PACKING_STEPS))
    except OverBudget:
        fleet = packed_fleet(rules, barred)
    if fleet is None:
        raise ValueError("these ships cannot be hidden on this board")
    # Packing leaves its spare water at the bottom, so turn the board any way up.
    for _ in range(pick(range(4))):
        fleet = tuple(tuple(sorted(Cell(c, rules.size - 1 - r) for r, c in ship)) for ship in fleet)
    return fleet


def _stirred(
    table: Placements, tickets: tuple[tuple[int, ...], ...], fleet: Fleet, pick: Draw
) -> tuple[int, ...]:
    """Offer each ship new places, and move it to any that is free. This tends to a fair draw."""
    laid = [table.number[ship] for ship in fleet]
    for _ in range(STIRS):
        for at, own in enumerate(tickets):
            offer = pick(own)
            if all(table.fits[offer] >> other & 1 for other in laid[:at] + laid[at + 1 :]):
                laid[at] = offer
    return tuple(laid)


def _attempt(
    table: Placements, tickets: tuple[tuple[int, ...], ...], pick: Draw
) -> tuple[int, ...] | None:
    """One draw for each ship, or None at the first clash."""
    drawn = []
    denied = 0
    for own in tickets:
        placement = pick(own)
        if table.hull[placement] & denied:
            return None
        drawn.append(placement)
        denied |= table.berth[placement]
    return tuple(drawn)


@cache
def _tickets(taste: Taste, rules: Rules) -> tuple[tuple[int, ...], ...]:
    """For each ship, longest first: its placements, each as often as the taste says."""
    ships = placements(rules).ships
    return tuple(
        tuple(
            placement
            for placement, ship in enumerate(ships)
            if len(ship) == length
            for _ in range(taste(ship, rules))
        )
        for length in sorted(rules.lengths, reverse=True)
    )
