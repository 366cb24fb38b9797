"""The computer's side of a battle."""

from models.battleship.battle.position import Battle
from models.battleship.battle.setup import Setup
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import Opponent, new_shooter, opponent
from models.battleship.players.player import PastFleets, Persona, Player
from models.battleship.rules import Cell, Fleet
from models.files.safe_text import printable

MACHINE = Persona(
    name="",
    icon="anchor",
    victory="You lose. {name} found all your ships in {shots}.",
    summary="Lost with {hits} of {spots} hit · {battle}",
    counts_as_won=False,
    waters="{full_name}'s waters",
)


def persona_of(rival: Opponent) -> Persona:
    """How the window speaks of an opponent."""
    return MACHINE._replace(
        name=f"The {rival.title}", full_name=rival.full_name, motto=rival.motto, portrait=rival.name
    )


class Computer(Player):
    """A referee between the battle and a shooter, which is told only of its own shots."""

    replies_at_once = True

    def __init__(self, setup: Setup, seed: object, fleet: Fleet) -> None:
        self._opponent, self._rules, self._seed = opponent(setup.opponent), setup.rules, seed
        super().__init__(persona_of(self._opponent), fleet)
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
        shooter, side, cells = self._shooter, battle.shooter, []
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
        title = printable(name.title)
        motto = "I do just as my code says."
        persona = MACHINE._replace(name=title, full_name=title, icon="robot", motto=motto)
        super().__init__(persona, fleet)
        self.program = name
