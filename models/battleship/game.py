"""Battleship as a start and its moves."""

from functools import cached_property

from models.battleship.battle import Battle
from models.battleship.fleet import split
from models.battleship.rules import LENGTHS, SPOTS, Cell, Fleet, cells_of
from models.battleship.setup import Setup, fleet_at, layout_of
from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Start, Target
from models.words import counted


class BattleshipGame(Game):
    """The moves are:

    - ``("place", number, row, col, vertical)``: place the next spot or ship, or move one;
    - ``("arrange", berths)``: lay out several at once;
    - ``("hide",)``: one of two players has finished placing;
    - ``("fire", row, col, replies)``: a guess, and the cells that the computer fired at in reply.
    """  # noqa: D400, D415

    def __init__(self, start: Start) -> None:
        """Put the enemy's ships in place."""
        super().__init__(start)
        self.setup = Setup.of(start.options)
        enemy: Fleet = ()
        if self.setup.classic:
            enemy = tuple((cell,) for cell in sorted(layout_of(start.level)))
        elif not self.setup.two_players:
            enemy = fleet_at(start.options["ships"], LENGTHS, self.setup.rules)
        self._battles = [Battle(self.setup, ((), enemy))]

    @property
    def battle(self) -> Battle:
        """The position."""
        return self._battles[-1]

    @cached_property
    def has_odds(self) -> bool:
        """Whether the enemy is a legal fleet, which odds assume and a Classic layout may not be."""
        return not self.setup.classic or self.ships(1) is not None

    def ships(self, side: int) -> Fleet | None:
        """A side's fleet as ships. None for Classic spots that do not split into any."""
        fleet = self.battle.fleets[side]
        return split(cells_of(fleet), self.setup.rules) if self.setup.classic else fleet

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        battle = self.battle
        match move:
            case ("place", number, row, col, vertical):
                battle = battle.placed(number, Cell(row, col), vertical)
            case ("arrange", ships):
                try:
                    battle = battle.arranged(fleet_at(ships, self.setup.lengths, self.setup.rules))
                except ValueError as error:
                    raise IllegalMove(f"Not like that: {error}.") from error
            case ("hide",):
                battle = battle.hidden()
            case ("fire", row, col, replies):
                battle = self._exchange(Cell(row, col), [Cell(*reply) for reply in replies])
            case _:
                raise IllegalMove("That is not a move in Battleship.")
        self._battles.append(battle)

    def take_back(self) -> None:
        """Undo a placement."""
        self._battles.pop()

    @property
    def can_take_back(self) -> bool:
        """Shots are final, and nobody may undo into the other player's placing."""
        placer = self.battle.placer
        return placer is not None and len(self._battles) > 1 and self._battles[-2].placer == placer

    @property
    def over(self) -> bool:
        """Whether a side has won."""
        return self.battle.winner is not None

    @property
    def progress(self) -> str:
        """For example ``14 shots, 5 hits``."""
        shots = len(self.battle.shots(0))
        if shots:
            return f"{counted(shots, 'shot')}, {counted(self.battle.hits(0), 'hit')}"
        return "Placing ships" if self.battle.shooter is None else "Ready to fire"

    def result(self, target: Target | None) -> Result:
        """Who won, and in how many shots."""
        battle, rival = self.battle, self.setup.rival
        winner = battle.winner or 0
        shots = len(battle.shots(winner))
        if self.setup.two_players:
            return Result(None, f"Player {winner + 1} won in {shots} shots", rival)
        if winner == 0:
            return Result(True, f"Won in {shots} shots · {rival}", rival, shots)
        return Result(False, f"Lost with {battle.hits(0)} of {SPOTS} hit · {rival}", rival)

    def _exchange(self, cell: Cell, replies: list[Cell]) -> Battle:
        """After a guess and exactly the replies that the computer is owed."""
        battle, computer = self.battle.fired(cell), not self.setup.two_players
        for reply in replies:
            if not computer or battle.shooter != 1:
                raise IllegalMove("It is not the computer's turn.")
            battle = battle.fired(reply)
        if computer and battle.shooter == 1:
            raise IllegalMove("The computer has yet to fire.")
        return battle
