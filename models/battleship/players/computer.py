"""The computer's side of a battle."""

from models.battleship.battle.position import Battle
from models.battleship.battle.setup import Setup
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import new_shooter, opponent
from models.battleship.players.player import PastFleets, Persona, Player, PlayerKind
from models.battleship.rules import Cell, Fleet
from models.files.safe_text import printable
from models.words import tr


class Computer(Player):
    """A referee between the battle and a shooter, which is told only of its own shots."""

    replies_at_once = True

    def __init__(self, setup: Setup, seed: object, fleet: Fleet) -> None:
        self._opponent = rival = opponent(setup.opponent)
        persona = Persona(PlayerKind.RIVAL, tr(rival.full_name), rival.name, tr(rival.motto))
        super().__init__(persona, fleet)
        self._rules = setup.rules
        self._seed = seed
        self._shooter = new_shooter(setup.opponent)
        self._shooter.start(self._rules)

    def sit_down(self, past_fleets: PastFleets) -> None:
        """Start a fresh shooter, which studies the player's earlier fleets if it is one to."""
        shooter = self._shooter = new_shooter(self._opponent.name)
        for rules, fleet in past_fleets() if self._opponent.learns else ():
            shooter.start(rules)
            shooter.finish(fleet)
        shooter.start(self._rules)
        shooter.aim()  # The first aim builds tables. Better now than on the first click.

    def take_turn(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that it fires at, for as long as it is its turn."""
        shooter = self._shooter
        side = battle.shooter
        cells = []
        while side is not None and battle.shooter == side:
            fired = battle.shots(side)
            for shot in fired[len(shooter.shots) :]:
                shooter.observe(*shot)
            # Seeded shot by shot, so that a reload does not change what comes next either.
            shooter.rng.seed(f"{self._seed}/{len(fired)}")
            volley = shooter.aim_salvo(battle.shots_due)
            cells += volley
            battle = battle.fired(*volley)
        return tuple(cells)


class UserBot(Player):
    """A user's file. The game never runs it: whoever asks for a guess brings its replies."""

    replies_at_once = True

    def __init__(self, name: BotName, fleet: Fleet) -> None:
        motto = tr("I do just as my code says.")
        super().__init__(Persona(PlayerKind.RIVAL, printable(name.title), "robot", motto), fleet)
        self.program = name
