"""What to measure, and how its seed fixes every game."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

from models.battleship.arena.bots import BotError, blame, load_bot
from models.battleship.arena.referee import Round, play
from models.battleship.bots.hiders import new_hider
from models.battleship.rules import Fleet, Rules

STRIDE = 1_000_000_007
"""The step from one game's seed to the next. Being large, it keeps trials with nearby seeds from
sharing games. Being prime, it visits every fleet of a folder before it repeats one."""


@dataclass(frozen=True)
class Trial:
    """A shooter, by name, against a hider's fleets or a list of them."""

    shooter: str
    hider: str | tuple[Fleet, ...] = "uniform"
    games: int = 1000
    series: int = 1
    """How many games one shooter plays before it is replaced by a fresh one."""
    seed: int = 0
    rules: Rules = field(default_factory=Rules)

    def seed_of(self, game: int) -> int:
        """The seed of a game, counted from 0. A trial with that seed begins with that game."""
        return self.seed + game * STRIDE

    def batches(self, job: int, jobs: int) -> Iterator[range]:
        """One job's share of the games, in runs of whole series. Where they are cut is fixed."""
        size = self.series * max(1, min(100, self.games // 32) // self.series)
        for first in range(job * size, self.games, jobs * size):
            yield range(first, min(first + size, self.games))

    def fleet(self, game: int) -> Fleet:
        """The fleet of a game."""
        if isinstance(self.hider, str):
            return new_hider(self.hider, f"hider {self.seed_of(game)}").hide(self.rules)
        return self.hider[self.seed_of(game) % len(self.hider)]

    def play(self, batch: range) -> Iterator[Round]:
        """Play a batch, seeding the global ``random`` as it goes. Raises BotError at a fault."""
        random.seed(0)
        bot = load_bot(self.shooter)
        for game in batch:
            fleet, seed = self.fleet(game), self.seed_of(game)
            random.seed(f"global {seed}")
            try:
                if game % self.series == 0:
                    shooter = bot(random.Random(f"shooter {seed}"))
                played = play(shooter, fleet, self.rules)
            except BotError as error:
                raise GameFault(game, str(error)) from None
            except BaseException as error:
                raise GameFault(game, blame(error, self.shooter)) from None
            yield played


class GameFault(BotError):
    """A bot's fault in one game, counted from 0."""

    def __init__(self, game: int, cause: str) -> None:
        """Hold the game and what went wrong in it."""
        super().__init__(game, cause)
        self.game = game
        self.cause = cause

    def __str__(self) -> str:
        """For example ``game 3, shot 2: it aimed at (0, 10), which is off the board``."""
        return f"game {self.game + 1}, {self.cause}"
