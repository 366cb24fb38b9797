"""Randomness that is the same on every system and Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> str:
    """A seed that nobody has had. All of a game's chance flows from one of these."""
    return f"{random.getrandbits(64):016x}"


class SeededRandom:
    """Seeded draws for generators and daily games.

    Python promises a stable sequence for ``random()`` alone; ``shuffle`` and ``randrange`` have
    changed between versions. So every draw here is made from ``random()``.
    """

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(str(seed)).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to ``limit - 1``."""
        return int(self._random() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from ``low`` to ``high``, both included."""
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self._random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        """One of the choices."""
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The same things in a random order."""
        return sorted(things, key=lambda _: self._random())
