"""Ways to hide a fleet."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from models.battleship.placements import Placements, along_edge, placements
from models.battleship.rules import Fleet, Rules, Ship
from models.bits import bitset

Taste = Callable[[Ship, Rules], int]
"""How many tickets a placement has in the draw."""

Draw = Callable[[Sequence[int]], int]

ATTEMPTS = 20_000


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


def draw_fleet(taste: Taste, rules: Rules, pick: Draw) -> Fleet:
    """Draw every ship, and start again on any clash: redrawing just one ship would be biased."""
    table, tickets = placements(rules), _tickets(taste, rules)
    found = None
    for _ in range(ATTEMPTS if all(tickets) else 0):
        if (found := _attempt(table, tickets, pick)) is not None:
            break
    else:
        # Only on a board so crowded that luck will not do.
        found = table.first_fit([bitset(own) for own in tickets])
    if found is None:
        raise ValueError("these ships cannot be hidden on this board")
    return tuple(table.ships[placement] for placement in found)


def _attempt(
    table: Placements, tickets: tuple[tuple[int, ...], ...], pick: Draw
) -> tuple[int, ...] | None:
    """One draw for each ship, or None at the first clash."""
    drawn, denied = [], 0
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
