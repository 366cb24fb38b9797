"""Battleship worked out the slow and obvious way, sharing no code with the engines."""

from functools import cache
from itertools import combinations, product

from models.battleship import Rules

SMALL_RULES = [
    Rules(touching=touching, tell_sunk=tell_sunk, size=size, lengths=lengths)
    for tell_sunk in (True, False)
    for touching, size, lengths in [
        (True, 4, (3, 2, 2)),
        (True, 4, (4, 3, 3, 2)),
        (True, 4, (4, 4, 3, 3, 2)),
        (True, 3, (3, 2, 2, 1, 1)),
        (False, 5, (3, 2, 2)),
        (False, 5, (4, 3, 2, 2)),
        (False, 5, (3, 3, 2, 2, 1)),
    ]
]


def lines(size, length):
    across = {
        tuple((row, col + n) for n in range(length))
        for row in range(size)
        for col in range(size - length + 1)
    }
    return sorted(across | {tuple((col, row) for row, col in ship) for ship in across})


@cache
def clash(one, other, touching):
    reach = 0 if touching else 1
    return any(max(abs(a - c), abs(b - d)) <= reach for (a, b), (c, d) in product(one, other))


def is_legal(fleet, rules):
    return (
        [len(ship) for ship in fleet] == sorted(rules.lengths, reverse=True)
        and all(ship in lines(rules.size, len(ship)) for ship in fleet)
        and not any(clash(a, b, rules.touching) for a, b in combinations(fleet, 2))
    )


@cache
def all_fleets(size, lengths, touching):
    fleets = [()]
    for length in lengths:
        ships = lines(size, length)
        fleets = [
            (*fleet, ship)
            for fleet in fleets
            for ship in ships
            if not any(clash(ship, other, touching) for other in fleet)
        ]
    return fleets


def fire(fleet, cells, rules):
    """The shots that these cells make, one at a time."""
    tried = set()
    for cell in cells:
        tried.add(cell)
        ship = next((ship for ship in fleet if cell in ship), None)
        sunk = ship and rules.tell_sunk and tried.issuperset(ship)
        yield cell, ship is not None, len(ship) if sunk else None


def fleets_that_fit(shots, rules):
    cells = [cell for cell, _, _ in shots]
    return [
        fleet
        for fleet in all_fleets(rules.size, rules.lengths, rules.touching)
        if all(a == b for a, b in zip(fire(fleet, cells, rules), shots, strict=True))
    ]


def slow_odds(shots, rules):
    fleets = fleets_that_fit(shots, rules)
    counts = [[0] * rules.size for _ in range(rules.size)]
    for fleet in fleets:
        for ship in fleet:
            for row, col in ship:
                counts[row][col] += 1
    return tuple(tuple(count / len(fleets) for count in row) for row in counts)


def random_game(rules, rng):
    """Shots at every cell, in a random order, at a random fleet."""
    fleet = rng.choice(all_fleets(rules.size, rules.lengths, rules.touching))
    return list(fire(fleet, rng.sample(rules.cells, rules.size**2), rules))
