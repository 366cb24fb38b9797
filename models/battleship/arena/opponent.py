"""A user's bot on the other side of a battle, in a process of its own."""

import threading
from collections.abc import Sequence

from models.battleship.arena.remote_shooter import HOST, RemoteShooter
from models.battleship.battle.position import Battle
from models.battleship.bots.bot_name import BotName
from models.battleship.rules import Cell, Rules, Shot
from models.cancel import Cancelled
from models.classroom.limits import Limits
from models.classroom.process import BotProcess, Printing, Program

OPPONENT_LIMIT = 3.0
"""The seconds for a move, while a player waits for the reply."""


class BotRunner:
    """Takes the turns of a ``UserBot``. Its file is run only once a turn is asked for."""

    def __init__(self, name: BotName, seed: object) -> None:
        self._name = name
        self._seed = seed
        self._shooter: RemoteShooter | None = None
        self._process: BotProcess | None = None
        self._aiming = threading.Lock()
        self._leaving = threading.Event()

    def take_turn(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that it fires at. It may be slow. After a BotError its file is read again."""
        side = battle.shooter
        cells = []
        with self._aiming:
            try:
                while side is not None and battle.shooter == side:
                    shooter = self._caught_up(battle.volleys(side), battle.setup.rules)
                    volley = shooter.aim_salvo(battle.shots_due)
                    cells += volley
                    battle = battle.fired(*volley)
                    shooter.shots += battle.shots(side)[-len(volley) :]
            except BaseException:
                self._end_process()
                raise
        return tuple(cells)

    def stop(self) -> None:
        """End its process, from any thread. A turn that it is taking raises Cancelled."""
        self._leaving.set()
        with self._aiming:
            self._end_process()
            self._leaving.clear()

    def _caught_up(self, volleys: Sequence[Sequence[Shot]], rules: Rules) -> RemoteShooter:
        """A shooter that knows of just these shots. A new one aims each again, as it once did."""
        if self._shooter is None or self._shooter.shots != [s for each in volleys for s in each]:
            self._end_process()
            program = Program(HOST, *self._name)
            limits = Limits.for_move(OPPONENT_LIMIT)
            self._process = BotProcess(program, limits, Printing.DROPPED, self._cancel_check)
            self._shooter = shooter = RemoteShooter(self._process)
            shooter.seed(self._seed)
            shooter.start(rules)
            for volley in volleys:
                shooter.rehearse(len(volley))
                shooter.shots += volley
        return self._shooter

    def _cancel_check(self) -> None:
        if self._leaving.is_set():
            raise Cancelled

    def _end_process(self) -> None:
        if self._process:
            self._process.close()
        self._process = self._shooter = None
