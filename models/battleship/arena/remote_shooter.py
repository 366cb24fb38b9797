"""A bot in a process of its own, as the referee sees it.

It is told the results of its shots, and the states of its random numbers in place of the seed.
"""

import random
from collections.abc import Callable, Iterable
from functools import lru_cache

from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules, Shot
from models.classroom import protocol
from models.classroom.process import BotProcess

HOST = "models.battleship.arena.host"

Onlooker = Callable[[Shot, str], None]
"""Is shown each shot as it lands, with what the bot printed while it chose."""


class RemoteShooter(Shooter):
    """Stands in for a bot in its process. A result travels with the request for the next shot."""

    def __init__(self, process: BotProcess, onlooker: Onlooker | None = None) -> None:
        """Have the process load its bot afresh. Raises BotLoadError if it cannot."""
        super().__init__(random.Random(0))
        self.process = process
        self._onlooker = onlooker
        self._told = 0
        self._shared_rng = random.Random(0)
        """What the bot's ``random`` module is set to at the start of each game."""
        self.seconds: list[float] = []
        """How long the bot took over each shot of this game."""
        self.changed: list[str] = []
        """The globals and class attributes that it had changed by the end of the game."""
        process.load()

    def seed(self, seed: object) -> None:
        """Fix the bot's random numbers for the next game."""
        self.rng.seed(f"shooter {seed}")
        self._shared_rng.seed(f"global {seed}")

    def start(self, rules: Rules) -> None:
        """Begin a game. Before its first, the bot is built with a copy of ``rng``."""
        super().start(rules)
        self.seconds = []
        self._told = 0
        states = map(protocol.state_of, (self.rng, self._shared_rng))
        self.process.call(protocol.request("start", vars(rules), *states))

    def aim(self) -> tuple[int, int]:
        row, col = self.process.call(_aim_request(self._untold()))
        self.seconds.append(self.process.seconds)
        return row, col

    def aim_salvo(self, count: int) -> list[Cell]:
        cells = self.process.call(protocol.request("salvo", self._untold(), count))
        return [Cell(*cell) for cell in cells]

    def rehearse(self, count: int) -> None:
        """Have the bot aim shots that are already fired, so that its own notes keep up."""
        self.process.call(protocol.request("rehearse", self._untold(), count))

    def observe(self, cell: tuple[int, int], hit: bool, sunk: int | None = None) -> None:
        """Keep a result for the next request, and show it to any onlooker."""
        super().observe(cell, hit, sunk)
        if self._onlooker:
            self._onlooker(self.shots[-1], self.process.take_printed())

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:
        request = protocol.request("finish", self._untold(), ships)
        left_running, self.changed = self.process.call(request)
        self.process.spent |= left_running

    def _untold(self) -> tuple[Shot, ...]:
        untold = self.shots[self._told :]
        self._told = len(self.shots)
        return tuple(untold)


@lru_cache(protocol.CACHED)
def _aim_request(untold: tuple[Shot, ...]) -> bytes:
    return protocol.request("aim", untold)
