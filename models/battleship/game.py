"""Battleship as a start and its moves."""

from collections.abc import Callable
from functools import cached_property

from models.battleship import wording
from models.battleship.battle.moves import Arrange, Fire, Hide, Place
from models.battleship.battle.position import Battle
from models.battleship.json_forms import BattleshipForms
from models.battleship.players.player import Player, PlayerKind
from models.battleship.players.record import series_of
from models.battleship.remote.moves import NetworkMove
from models.battleship.remote.player import Remote
from models.battleship.rules import Cell, Fleet, Shot, cells_of
from models.battleship.rules.fleet import fleet_at, split
from models.battleship.seating import seat
from models.battleship.starts import BattleOptions, BattleStart, daily_start
from models.play.daily import Daily
from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Target
from models.words import tr

TakeTurn = Callable[[Battle], tuple[Cell, ...]]


class BattleshipGame(Game[BattleOptions]):
    """Two players, and the positions that their moves have led to."""

    json_forms = BattleshipForms()

    def __init__(self, start: BattleStart) -> None:
        """Seat the players. One who brings a fleet has finished hiding already."""
        super().__init__(start)
        self.setup = start.options.setup
        self.players = one, other = seat(start)
        self.remote = other if isinstance(other, Remote) else None
        """The other player, in a network game."""
        ready = (bool(one.fleet), bool(other.fleet))
        first = self.remote.pairing.first if self.remote else start.options.duel.first
        self._battles = [Battle(self.setup, (one.fleet, other.fleet), ready, first=first)]
        self._settled = 1
        """How many of those positions cannot be taken back."""

    @classmethod
    def start_of(cls, game: str, level: str, title: str, level_id: str = "") -> BattleStart:
        """The day's battle."""
        return daily_start(level, title, level_id)

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that are played at this screen."""
        return tuple(side for side, player in enumerate(self.players) if player.at_screen)

    @property
    def screen_is_shared(self) -> bool:
        """Whether each side has to be kept from seeing what the window shows the other."""
        return len(self.people) > 1

    @property
    def battle(self) -> Battle:
        """The position."""
        return self._battles[-1]

    @cached_property
    def has_odds(self) -> bool:
        """Whether the enemy is a legal fleet, which odds assume and a Classic layout may not be."""
        if self.remote:
            return not self.remote.lied
        return not self.setup.classic or self.ships(1) is not None

    def ships(self, side: int) -> Fleet | None:
        """A side's fleet as ships. None for Classic spots that do not split into any."""
        fleet = self.battle.fleets[side]
        return split(cells_of(fleet), self.setup.rules) if self.setup.classic else fleet

    def moves_since(self, side: int, shot: int) -> int:
        """How many moves have been made after the one with a side's shot, counted from 0."""
        return sum(len(battle.shots(side)) > shot for battle in self._battles) - 1

    @property
    def latest_volleys(self) -> list[tuple[int, tuple[Shot, ...]]]:
        """What the latest move fired, in order: each salvo or single shot, with its side."""
        known = len(self._battles[-2].log) if len(self._battles) > 1 else 0
        return self.battle.volleys_since(known)

    def guess(self, *cells: Cell, take_turn: TakeTurn | None = None) -> Fire:
        """The move that fires at these cells, with any reply to it. Raises IllegalMove.

        ``take_turn`` replies in place of the other player, as it must for a user's bot.
        """
        self.battle.check_guess(cells)
        after = self.battle.fired(*cells)
        replier = self._replier(after)
        return Fire(cells, (take_turn or replier.take_turn)(after) if replier else ())

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        battle = self.battle
        match move:
            case _ if self.remote and self.remote.ending:
                raise IllegalMove(tr("The game has been called off."))
            case NetworkMove() if self.remote:
                battle = self.remote.after(move, battle)
                self._settled = len(self._battles) + 1
            case Place(number, (row, col, vertical)):
                battle = battle.placed(number, Cell(row, col), vertical)
            case Arrange(ships):
                fleet = fleet_at(ships, self.setup.lengths, self.setup.rules)
                if fleet is None:
                    raise IllegalMove(tr("Those ships do not fit together."))
                battle = battle.arranged(fleet)
            case Hide():
                battle = battle.hidden()
            case Fire(cells, replies):
                battle = self._exchange(cells, replies)
            case _:
                raise IllegalMove(tr("That is not a move in Battleship."))
        self._battles.append(battle)

    def take_back(self) -> None:
        """Undo a placement."""
        self._battles.pop()

    @property
    def can_take_back(self) -> bool:
        """Shots are final, and nobody may undo into the other player's placing."""
        placer = self.battle.placer
        movable = len(self._battles) > self._settled
        return placer is not None and movable and self._battles[-2].placer == placer

    @property
    def over(self) -> bool:
        """Whether a side has won or, in a network game, all has been said."""
        return self.remote.finished(self.battle) if self.remote else self.battle.winner is not None

    @property
    def progress(self) -> str:
        """For example ``14 shots, 5 hits``."""
        if shots := len(self.battle.shots(0)):
            hits = wording.hits(self.battle.hits(0))
            return tr("{shots}, {hits}", shots=wording.shots(shots), hits=hits)
        return tr("Placing ships") if self.battle.shooter is None else tr("Ready to fire")

    def result(self, target: Target | None) -> Result:
        """Who won, and in how many shots. The target has the waste, or an older game's accuracy."""
        battle = self.battle
        winner = self.players[battle.winner or 0].persona
        won = {PlayerKind.YOU: True, PlayerKind.RIVAL: False, PlayerKind.ONE_OF_TWO: None}[
            winner.kind
        ]
        summary = wording.summary(battle, winner)
        score = len(battle.shots(0)) if won else None
        result = Result(won, summary, series_of(self.setup), score)
        if target:
            result = result._replace(accuracy=target.value, wasted=target.wasted)
        return self.remote.result(battle, result) if self.remote else result

    @property
    def is_graded(self) -> bool:
        """A game between two people has no grade of its own."""
        return self.has_odds and not self.screen_is_shared and bool(self.battle.shots(0))

    @property
    def title_of_copy(self) -> str:
        """A code names only the layout. Whoever opens it adds their own rules and rival."""
        if Daily.of(self.start.level_id):
            return super().title_of_copy
        rival = self.players[1].persona
        return self.start.options.name or wording.waters_of(rival)

    def picture(self) -> str:
        """The first side's shots in the order fired, ten to a row, with a key."""
        marks = ["💥" if shot.sunk else "🟧" if shot.hit else "🟦" for shot in self.battle.shots(0)]
        rows = ["".join(marks[first : first + 10]) for first in range(0, len(marks), 10)]
        return "\n".join([*rows, tr("My shots, in order: 🟦 miss, 🟧 hit, 💥 sunk")])

    def _replier(self, battle: Battle) -> Player | None:
        """The player whose turn it is, if that one's shots belong to the move before."""
        player = None if battle.shooter is None else self.players[battle.shooter]
        return player if player and player.replies_at_once else None

    def _exchange(self, cells: tuple[Cell, ...], replies: tuple[Cell, ...]) -> Battle:
        """After a guess and exactly the replies that the other side is owed."""
        battle = self.battle.fired(*cells)
        while replies:
            if not self._replier(battle):
                raise IllegalMove(tr("It is not the computer's turn."))
            due = battle.shots_due
            battle = battle.fired(*replies[:due])
            replies = replies[due:]
        if self._replier(battle):
            raise IllegalMove(tr("The computer has yet to fire."))
        return battle
