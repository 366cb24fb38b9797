"""How the other side's turns come about: at this computer, or over the network."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from controllers.battleship.bots.opponent import BotOpponent
from controllers.battleship.hot_seat import HotSeat
from controllers.battleship.setup import BattleSetup
from controllers.session import GameSession
from models.battleship.battle.moves import Fire
from models.battleship.battle.position import Battle
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, Shot
from models.play.game import IllegalMove
from views.battleship.scene import BattleScene
from views.widgets.status import Tone


class Turns(Protocol):
    """What differs with where the other side is."""

    def fire(self, cells: tuple[Cell, ...]) -> None:
        """Fire a shot or a salvo."""

    def hand_over(self) -> None:
        """Say that the fleet is hidden, or that the turn is over."""

    def again(self) -> None:
        """Play the same opponent once more."""

    def new(self) -> None:
        """Find a new enemy."""

    def adjust(self, scene: BattleScene) -> BattleScene:
        """The usual scene, with any changes."""

    def status(self, chosen: int, *, rearranging: bool) -> tuple[str, Tone] | None:
        """What the status line says in place of the usual, if anything."""


class LocalTurns:
    """The other side is the computer, a user's bot, or a friend at this screen."""

    def __init__(
        self, session: GameSession[BattleshipGame], setup: BattleSetup, hot_seat: HotSeat
    ) -> None:
        self._session = session
        self._setup = setup
        self._hot_seat = hot_seat
        self._seated: BattleshipGame | None = None
        self._bot = BotOpponent(session, setup.bots)
        self._bot.replied.connect(self._make)
        session.opened.connect(self._seat)

    def fire(self, cells: tuple[Cell, ...]) -> None:
        game = self._session.game
        self._seat()  # After a crash, the game is a rebuilt one.
        if game.setup.bot:
            self._bot.guess(cells)
        else:
            with suppress(IllegalMove):
                self._make(game.guess(*cells))

    def hand_over(self) -> None:
        self._hot_seat.hand_over()

    def again(self) -> None:
        self._setup.again()

    def new(self) -> None:
        self._setup.new()

    def adjust(self, scene: BattleScene) -> BattleScene:
        return scene

    def status(self, chosen: int, *, rearranging: bool) -> None:
        return None

    def _make(self, move: Fire) -> None:
        fired = self._session.game.battle.fired(*move.cells).log[-len(move.cells) :]
        self._session.make(move, sound=sound_of_shots([shot for _, shot in fired]))

    def _seat(self) -> None:
        """Have the players get ready, if there is still something to play."""
        game = self._session.game
        if game is not self._seated and not game.over:
            self._seated = game
            for player in game.players:
                player.sit_down(self._setup.starts.past_fleets)


def sound_of_shots(shots: Sequence[Shot]) -> str:
    """What is heard when these shots land together."""
    if any(shot.sunk for shot in shots):
        return "sunk"
    return "hit" if any(shot.hit for shot in shots) else "miss"


class SalvoSights:
    """The cells chosen for a salvo. They are no move, and last until the next shot is fired."""

    def __init__(self) -> None:
        self._cells: tuple[Cell, ...] = ()
        self._fired = 0

    def chosen(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that are chosen in this position."""
        still = len(battle.log) == self._fired and battle.shooter is not None
        return self._cells if still else ()

    def toggle(self, battle: Battle, cell: Cell) -> bool:
        """Choose a cell, or take it back. Returns False if the salvo is too full to take it."""
        cells = self.chosen(battle)
        self._fired = len(battle.log)
        if cell in cells:
            self._cells = tuple(other for other in cells if other != cell)
        elif len(cells) < battle.shots_due:
            self._cells = (*cells, cell)
        return self._cells != cells

    def clear(self) -> None:
        """Take them all back."""
        self._cells = ()
