"""A bot in a process of its own, as the referee sees it.

It is told the results of its shots, and the states of its random numbers in place of the seed.
"""

import random
from collections.abc import Callable
from functools import cache, lru_cache

from models.battleship.arena.aiming import HIT, MISS
from models.battleship.rules import Cell, Fleet, Rules, Shot, cells_of
from models.battleship.rules.fleet import answer
from models.classroom import protocol
from models.classroom.process import BotProcess

HOST = "models.battleship.arena.host"

Onlooker = Callable[[Shot, str], None]
"""Is shown each shot as it lands, with what the bot printed while it chose."""


class RemoteShooter:
    """Stands in for a bot in its process. A result travels with the request for the next shot."""

    def __init__(self, process: BotProcess) -> None:
        """Have the process load its bot afresh. Raises BotLoadError if it cannot."""
        self.process = process
        self.shots: list[Shot] = []
        """This game's. Those that are added here are told to the bot with the next request."""
        self._told = 0
        self._seed = ""
        self.seconds: list[float] = []
        """How long the bot took over each shot of this game."""
        self.changed: list[str] = []
        """The globals and class attributes that it had changed by the end of the game."""
        process.load()

    def seed(self, seed: object) -> None:
        """Fix the bot's random numbers for the next game."""
        self._seed = str(seed)

    def start(self, rules: Rules) -> None:
        """Begin a game. Before its first, the bot is built."""
        self.shots = []
        self.seconds = []
        self._told = 0
        self.process.call(_start_request(rules, self._seed))

    def aim_salvo(self, count: int) -> list[Cell]:
        """So many cells to fire at together."""
        cells = self.process.call(protocol.request("salvo", self._untold(), count))
        return [Cell(*cell) for cell in cells]

    def rehearse(self, count: int) -> None:
        """Have the bot aim shots that are already fired, so that its own notes keep up."""
        self.process.call(protocol.request("rehearse", self._untold(), count))

    def hunt(self, fleet: Fleet, rules: Rules, onlooker: Onlooker | None = None) -> None:
        """Play a whole game. A league spends its time in this loop."""
        self.start(rules)
        process = self.process
        untried = dict(enumerate(_misses(rules)))
        afloat = set(cells_of(fleet))
        hits: set[Cell] = set()
        outcome = MISS
        while afloat:
            number = process.call(protocol.MOVE_REQUEST % outcome)
            shot = untried.pop(number, None) if isinstance(number, int) else None
            if shot is None:  # The host checks each shot, so the bot has got round its host.
                raise process.broken()
            outcome = MISS
            if shot.cell in afloat:
                shot = answer(fleet, hits, shot.cell, rules)
                afloat.remove(shot.cell)
                hits.add(shot.cell)
                outcome = shot.sunk or HIT
            self.shots.append(shot)
            self.seconds.append(process.seconds)
            if onlooker:
                onlooker(shot, process.take_printed())
        left_running, self.changed = process.call(_finish_request(outcome, fleet))
        process.spent |= left_running

    def _untold(self) -> tuple[Shot, ...]:
        untold = self.shots[self._told :]
        self._told = len(self.shots)
        return tuple(untold)


@lru_cache(maxsize=2000)
def _start_request(rules: Rules, seed: str) -> bytes:
    """It has the states of the bot's own ``rng``, and of its ``random`` module."""
    states = (protocol.state_of(random.Random(f"{each} {seed}")) for each in ("shooter", "global"))
    return protocol.request("start", vars(rules), *states)


@lru_cache(maxsize=5000)
def _finish_request(outcome: int, fleet: Fleet) -> bytes:
    return protocol.request("finish", outcome, fleet)


@cache
def _misses(rules: Rules) -> tuple[Shot, ...]:
    return tuple(Shot(cell, False) for cell in rules.cells)
