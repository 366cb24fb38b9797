"""The computer's side of a battle."""

from collections.abc import Iterable
from contextlib import suppress

from models.battleship.battle import Battle
from models.battleship.bots.roster import new_shooter
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, Fleet, Rules
from models.battleship.setup import Setup
from models.store.store import Store, UnreadableGame

REMEMBERED_GAMES = 30


class Computer:
    """A referee between the battle and a shooter, which is told only of its own shots."""

    def __init__(
        self, setup: Setup, seed: object, habits: Iterable[tuple[Rules, Fleet]] = ()
    ) -> None:
        """Seat the setup's opponent, having shown it the player's earlier fleets, oldest first."""
        self._seed = seed
        self._shooter = new_shooter(setup.opponent)
        for rules, fleet in habits:
            self._shooter.start(rules)
            self._shooter.finish(fleet)
        self._shooter.start(setup.rules)
        self._shooter.aim()  # The first aim builds tables. Better now than on the first click.

    def replies(self, battle: Battle) -> list[Cell]:
        """The cells that it fires at, for as long as it is its turn."""
        shooter, cells = self._shooter, []
        while battle.shooter == 1:
            fired = battle.shots(1)
            for shot in fired[len(shooter.shots) :]:
                shooter.observe(*shot)
            # Seeded shot by shot, so that a reload does not change what comes next either.
            shooter.rng.seed(f"{self._seed}/{len(fired)}")
            cells.append(Cell(*shooter.aim()))
            battle = battle.fired(cells[-1])
        return cells


def past_fleets(store: Store) -> list[tuple[Rules, Fleet]]:
    """The rules and the player's fleet in the latest games against the computer, oldest first."""
    fleets = []
    for entry in store.entries(game="battleship", over=True, limit=REMEMBERED_GAMES):
        with suppress(UnreadableGame):
            game = store.load(entry.id, BattleshipGame).game
            if not game.setup.two_players and (fleet := game.ships(0)):
                fleets.append((game.setup.rules, fleet))
    return fleets[::-1]
