"""From a greeting to a game, for the host and for the guest."""

from models.battleship.network.channel import Channel
from models.battleship.network.greeting import KNAVALBATTLE_FLEETS, Greeting
from models.battleship.network.messages import Header
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import (
    BattlePlay,
    header_of,
    new_play,
    remote_of,
    transcript,
)
from models.battleship.remote.address import Address
from models.battleship.remote.pairing import Pairing, new_secret
from models.battleship.rules.rule_sets import RuleSet


def continues(greeting: Greeting, play: BattlePlay) -> bool:
    """Whether a greeting is from the other side of this game. Only those two know the id."""
    remote = remote_of(play.game)
    return remote.may_resume and greeting.header.series == remote.pairing.series


def unfinished(greeting: Greeting, play: BattlePlay) -> bool:
    """Whether a caller ``continues`` a series in which one of us has something left to hear."""
    theirs, ours = greeting.header, header_of(play.game)
    all_said = (theirs.number, theirs.heard) == (ours.number, len(transcript(play.game)))
    return continues(greeting, play) and not (play.game.over and all_said)


def call(channel: Channel, name: str, latest: BattlePlay | None) -> None:
    """As the guest, greet a host, and say where we stand in our latest game as a guest."""
    header = header_of(latest.game) if latest else Header(recess=True)
    # A guest's rules count for nothing, but KNavalBattle changes its own unless it is sent some.
    Greeting(header, KNAVALBATTLE_FLEETS["four"], name).send(channel)


def enter(
    channel: Channel, host: Greeting, address: Address, latest: BattlePlay | None
) -> ProtocolState:
    """As the guest, sit down to the game that the host has chosen. Raises ProtocolError."""
    if latest and continues(host, latest):
        return ProtocolState(channel, latest, host.header)
    series = host.header.series
    pairing = Pairing(host.name, False, address, series, new_secret() if series else "")
    return ProtocolState(channel, new_play(host.rules_to_play(), pairing), host.header)


def welcome(
    channel: Channel, guest: Greeting, name: str, rule_set: RuleSet, address: Address
) -> ProtocolState:
    """As the host, accept a guest for a new game."""
    secrets = (new_secret(), new_secret()) if guest.header.recess else ("", "")
    play = new_play(rule_set, Pairing(guest.name, True, address, *secrets))
    Greeting(header_of(play.game), rule_set, name).send(channel)
    return ProtocolState(channel, play, Header())


def welcome_back(channel: Channel, guest: Greeting, name: str, play: BattlePlay) -> ProtocolState:
    """As the host, go on with a game that the guest ``continues``."""
    Greeting(header_of(play.game), play.game.setup.rule_set, name).send(channel)
    return ProtocolState(channel, play, guest.header)
