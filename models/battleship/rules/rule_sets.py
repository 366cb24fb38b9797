"""The rule sets of Fleet: a board, a fleet, and what a turn is."""

from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from models.battleship.rules import LENGTHS, SIZE, Rules
from models.battleship.rules.packing import packed_fleet
from models.words import tr, tr_noop

SIZES = range(6, 13)
SHIP_LENGTHS = range(1, 6)
MOST_SHIPS = 12
"""Within these limits, whether a fleet can be placed is settled in a few milliseconds."""

CUSTOM = "custom"


class Turn(Enum):
    """What a side fires before the other has its turn."""

    ONE_SHOT = auto()
    HIT_AGAIN = auto()
    """One shot, and another after each hit."""
    SALVO = auto()
    """A shot for each of its own ships afloat, all chosen before any is answered."""


class RuleSet(NamedTuple):
    """How a Fleet battle is fought. The lengths are in the order of placing, longest first."""

    size: int = SIZE
    lengths: tuple[int, ...] = LENGTHS
    touching: bool = True
    turn: Turn = Turn.ONE_SHOT

    @property
    def name(self) -> str:
        """Its key in ``RULE_SETS``, or else ``CUSTOM``."""
        return next((name for name, rule_set in RULE_SETS.items() if rule_set == self), CUSTOM)

    @property
    def title(self) -> str:
        """What the window calls it."""
        return tr(RULE_SET_TITLES[self.name])

    @property
    def rules(self) -> Rules:
        """What the engines are given. A shooter need not know whose turn comes next."""
        return Rules(touching=self.touching, size=self.size, lengths=self.lengths)

    @property
    def fault(self) -> str:
        """Why no battle can be fought so, or nothing if one can."""
        if self.size not in SIZES:
            return tr(
                "A board has from {least} to {most} cells a side.", least=SIZES[0], most=SIZES[-1]
            )
        if not 0 < len(self.lengths) <= MOST_SHIPS:
            return tr("A fleet has from 1 to {most} ships.", most=MOST_SHIPS)
        if not all(length in SHIP_LENGTHS for length in self.lengths):
            return tr("A ship is from 1 to {most} cells long.", most=SHIP_LENGTHS[-1])
        if self.name != CUSTOM or packed_fleet(self.rules):
            return ""
        if self.touching:
            return tr("That fleet cannot be placed on a board of {size}×{size}.", size=self.size)
        return tr(
            "That fleet cannot be placed on a board of {size}×{size} without touching.",
            size=self.size,
        )

    def with_ships(self, length: int, count: int) -> "RuleSet":
        """The same with so many ships of one length."""
        others = [other for other in self.lengths if other != length]
        return self._replace(lengths=tuple(sorted(others + [length] * count, reverse=True)))

    def has_board_of(self, other: "RuleSet") -> bool:
        """Whether both have the same size of board, and the same ships."""
        return (self.size, self.lengths) == (other.size, other.lengths)

    def on_board_of(self, size: int, lengths: tuple[int, ...]) -> "RuleSet":
        """Itself if it has that board and fleet; else the first that does, or a custom one."""
        plain = RuleSet(size, lengths)
        return next(filter(plain.has_board_of, (self, *RULE_SETS.values())), plain)


STANDARD = RuleSet()

RULE_SETS = MappingProxyType(
    {
        "standard": STANDARD,
        "quick": RuleSet(8, (4, 3, 3, 2)),
        "sea-battle": RuleSet(10, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), False, Turn.HIT_AGAIN),
        "salvo": RuleSet(turn=Turn.SALVO),
    }
)

RULE_SET_TITLES = MappingProxyType(
    {
        "standard": tr_noop("Standard"),
        "quick": tr_noop("Quick"),
        "sea-battle": tr_noop("Sea Battle"),
        "salvo": tr_noop("Salvo"),
        CUSTOM: tr_noop("Custom"),
    }
)

SHOT_BY_SHOT = tuple(name for name, each in RULE_SETS.items() if each.turn is not Turn.SALVO)
"""The size of a salvo depends on the enemy's shots, and a bot that is measured has no enemy."""
