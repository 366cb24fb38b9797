"""A network game's messages, worked out from the game itself.

Nothing else records what was sent. So after any break, each side says how many of the other's
messages it has saved, and is sent the rest: none can be lost, and none can come twice.
"""

from models.battleship.battle.setup import FRIEND, BattleMode, Setup
from models.battleship.game import BattleshipGame
from models.battleship.network.messages import (
    Begin,
    GameOver,
    Notification,
    Progress,
    Shoot,
    WireMessage,
)
from models.battleship.remote.fairness import commitment
from models.battleship.remote.moves import Meet
from models.battleship.remote.pairing import Pairing
from models.battleship.remote.player import Remote
from models.battleship.rules.rule_sets import RuleSet
from models.battleship.starts import GAME, BattleOptions
from models.play.play import Play
from models.play.record import Start
from models.words import tr

BattlePlay = Play[BattleshipGame]


def new_play(rule_set: RuleSet, pairing: Pairing, key: str) -> BattlePlay:
    """A network game at its start."""
    options = BattleOptions(Setup(BattleMode.FLEET, FRIEND, rule_set), pairing=pairing)
    rules = rule_set.title if pairing.with_recess else "KNavalBattle"
    title = tr("{rules} · against {name}", rules=rules, name=pairing.name)
    return Play(BattleshipGame(Start(GAME, "", title, options)), [Meet(key)])


def remote_of(game: BattleshipGame) -> Remote:
    """The other player of a game that is known to be a network game."""
    assert game.remote is not None
    return game.remote


def progress_of(game: BattleshipGame) -> Progress:
    """Where we stand. Every shot in the log took one message from each side."""
    battle = game.battle
    remote = remote_of(game)
    heard = battle.ready[1] + len(battle.log) + remote.revealed
    return Progress(remote.pairing.number, heard)


def transcript(game: BattleshipGame) -> list[WireMessage]:
    """All that our side has to say so far, in order. Later moves only add to it."""
    battle = game.battle
    remote = remote_of(game)
    fleet = battle.fleets[0]
    pairing = remote.pairing
    if not battle.ready[0]:
        return []
    ours = commitment(game.setup.rule_set, pairing, 0, pairing.salt, fleet)
    messages: list[WireMessage] = [Begin(ours if pairing.with_recess else "")]
    afloat = list(fleet)
    for side, shot in battle.log:
        if side == 0:
            messages.append(Shoot(shot.cell))
        elif shot.sunk and not pairing.with_recess:
            afloat.remove(wreck := next(ship for ship in fleet if shot.cell in ship))
            messages.append(Notification(shot, wreck))
        else:
            messages.append(Notification(shot))
    messages += map(Shoot, remote.in_flight)
    if battle.winner is not None:
        messages.append(GameOver(tuple(afloat), pairing.salt))
    return messages
