"""Who sits on each side of a battle. This is the one place that knows every kind of player."""

from models.battleship.battle.setup import FRIEND
from models.battleship.players.computer import Computer, UserBot
from models.battleship.players.player import Person, Persona, Player, PlayerKind
from models.battleship.remote.player import Remote
from models.battleship.rules import Fleet
from models.battleship.rules.fleet import fleet_at
from models.battleship.starts import BattleStart, layout_of
from models.words import tr


def seat(start: BattleStart) -> tuple[Player, Player]:
    """The players of a battle. Raises ValueError if the enemy's ships are not a fleet."""
    setup = start.options.setup
    you = Person(Persona(PlayerKind.YOU, tr("You"), "account"))
    if start.options.pairing:
        return you, Remote(start.options.pairing)
    if setup.opponent == FRIEND:
        one, other = start.options.duel.names
        return (
            Person(Persona(PlayerKind.ONE_OF_TWO, one or tr("Player 1"), "numeric-1-box")),
            Person(
                Persona(PlayerKind.ONE_OF_TWO, other or tr("Player 2"), "numeric-2-box-outline")
            ),
        )
    if setup.bot:
        return you, UserBot(setup.bot, _enemy_fleet(start))
    return you, Computer(setup, start.options.seed, _enemy_fleet(start))


def _enemy_fleet(start: BattleStart) -> Fleet:
    """The ships in a start. Each Classic spot is one."""
    setup = start.options.setup
    if setup.classic:
        return tuple((cell,) for cell in sorted(layout_of(start.level)))
    fleet = fleet_at(start.options.ships, setup.lengths, setup.rules)
    if fleet is None or len(fleet) != len(setup.lengths):
        raise ValueError("the enemy's ships are not a fleet")
    return fleet
