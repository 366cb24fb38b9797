"""New layouts, from those that are soon found to those that are found last."""

from models.battleship.bots.hiders import anywhere, draw_fleet
from models.battleship.rules import Fleet, Layout, Rules, Ship, cells_of
from models.battleship.rules.placements import along_edge
from models.difficulty import Difficulty
from models.seeded_random import SeededRandom


def generate(difficulty: Difficulty, seed: int | str) -> Layout:
    """The cells of ``generate_fleet``, which are what a level file holds."""
    return cells_of(generate_fleet(difficulty, seed))


def generate_fleet(difficulty: Difficulty, seed: int | str) -> Fleet:
    """The fleet that belongs to this difficulty and seed, on every system and in every release."""
    taste = {
        Difficulty.EASY: _inland,
        Difficulty.MEDIUM: anywhere,
        Difficulty.HARD: _coastal,
        Difficulty.EXPERT: _small_ships_out_of_the_way,
    }[difficulty]
    # Ships that keep apart are legal with either option, and their cells split in only one way.
    return draw_fleet(taste, Rules(touching=False), SeededRandom(f"{difficulty.value} {seed}").pick)


def _inland(ship: Ship, rules: Rules) -> int:
    """Never on the rim, and the smallest ship near the middle, where everyone looks first."""
    margin = 3 if len(ship) == 2 else 1
    return all(margin <= line < rules.size - margin for cell in ship for line in cell)


def _coastal(ship: Ship, rules: Rules) -> int:
    return 4 if along_edge(ship, rules) else 1


def _small_ships_out_of_the_way(ship: Ship, rules: Rules) -> int:
    """The smallest ship, which decides how long a search lasts, on the rim; the rest mostly so."""
    if along_edge(ship, rules):
        return 12 if len(ship) <= 3 else 4
    return len(ship) > 2
