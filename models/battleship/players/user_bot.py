"""A user's bot on the other side of a battle, in a process of its own."""

import threading
from collections.abc import Sequence

from models.battleship.arena.bot_name import BotName
from models.battleship.arena.bot_process import BotProcess, Printing, RemoteShooter
from models.battleship.arena.limits import OPPONENT_LIMIT, Limits
from models.battleship.battle import Battle
from models.battleship.players.computer import MACHINE
from models.battleship.players.player import Player
from models.battleship.rules import Cell, Fleet, Rules, Shot
from models.cancel import Cancelled
from models.files.safe_text import printable


class UserBot(Player):
    """Runs its file only when it is asked to take a turn, so a replay runs nothing."""

    replies_at_once = True

    def __init__(self, name: BotName, seed: object, fleet: Fleet) -> None:
        title, motto = printable(name.title), "I do just as my code says."
        persona = MACHINE._replace(name=title, full_name=title, icon="robot", motto=motto)
        super().__init__(persona, fleet)
        self.program, self._seed = name, seed
        self._shooter: RemoteShooter | None = None
        self._process: BotProcess | None = None
        self._aiming, self._leaving = threading.Lock(), threading.Event()

    def take_turn(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that it fires at. It may be slow. After a BotError its file is read again."""
        side, cells = battle.shooter, []
        with self._aiming:
            try:
                while side is not None and battle.shooter == side:
                    shooter = self._caught_up(battle.volleys(side), battle.setup.rules)
                    volley = shooter.aim_salvo(battle.shots_due)
                    cells += volley
                    battle = battle.fired(*volley)
                    for shot in battle.shots(side)[-len(volley) :]:
                        shooter.observe(*shot)
            except BaseException:
                self._end_process()
                raise
        return tuple(cells)

    def stand_up(self) -> None:
        """End its process, from any thread. A turn that it is taking raises Cancelled."""
        self._leaving.set()
        with self._aiming:
            self._end_process()
            self._leaving.clear()

    def _caught_up(self, volleys: Sequence[Sequence[Shot]], rules: Rules) -> RemoteShooter:
        """A shooter that knows of just these shots. A new one aims each again, as it once did."""
        if self._shooter is None or self._shooter.shots != [s for each in volleys for s in each]:
            self._end_process()
            limits = Limits(OPPONENT_LIMIT)
            self._process = BotProcess(
                str(self.program), limits, Printing.DROPPED, self._checkpoint
            )
            self._shooter = shooter = RemoteShooter(self._process)
            shooter.seed(self._seed)
            shooter.start(rules)
            for volley in volleys:
                shooter.rehearse(len(volley))
                for shot in volley:
                    shooter.observe(*shot)
        return self._shooter

    def _checkpoint(self) -> None:
        if self._leaving.is_set():
            raise Cancelled

    def _end_process(self) -> None:
        """End the process, if there is one."""
        if self._process:
            self._process.close()
        self._process = self._shooter = None
