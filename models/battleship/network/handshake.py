"""From a greeting to a game, new or resumed, for the host and for the guest."""

from collections.abc import Sequence
from typing import NamedTuple

from models.battleship.network.channel import Channel
from models.battleship.network.greeting import Greeting, GreetingReader
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from models.battleship.network.messages import (
    Chat,
    GameOptions,
    Header,
    Nick,
    Progress,
    Reject,
    Ticket,
)
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import (
    BattlePlay,
    new_play,
    progress_of,
    remote_of,
    transcript,
)
from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.remote.pairing import Pairing, new_secret
from models.battleship.rules import SIZE
from models.battleship.rules.rule_sets import RuleSet

HEADER_SECONDS = 3
"""A host that has sent no header by then is taken for release 2, which waits for a name."""

_ANY_RULES = KNAVALBATTLE_FLEETS["four"]
"""A guest's rules count for nothing, but KNavalBattle changes its own unless it is sent some."""
_UPDATE_NAME = "Please update Recess"
_PLEASE_UPDATE = Chat(
    "Your friend has a newer Recess, which encrypts network games. Please update yours. "
    "An unfinished game is kept, and can go on afterwards."
)
"""These two are for release 2, which speaks only English."""


class Resumption(NamedTuple):
    """A game of ours for which the other side has shown a ticket."""

    play: BattlePlay
    theirs: Progress
    secret: str
    """What the ticket was made with."""

    @property
    def proven(self) -> bool:
        """Whether that is the game's key. Release 2 had only an id, which others may have seen."""
        return self.secret == remote_of(self.play.game).key

    @property
    def unfinished(self) -> bool:
        """Whether one of us has something left to hear."""
        game = self.play.game
        all_heard = Progress(remote_of(game).pairing.number, len(transcript(game)))
        return not (game.over and self.theirs == all_heard)


def resumptions(
    channel: Channel, greeting: Greeting, plays: Sequence[BattlePlay]
) -> list[Resumption]:
    """Those of our games that the other side has tickets for."""
    return [
        Resumption(play, theirs, secret)
        for play in plays
        for secret in remote_of(play.game).secrets
        for ticket in greeting.tickets
        if channel.cipher and (theirs := channel.cipher.read_ticket(secret, ticket))
    ]


def welcome(
    channel: Channel, guest: Greeting, name: str, rule_set: RuleSet, address: Address
) -> ProtocolState:
    """As the host, accept a guest for a new game."""
    if not channel.cipher:
        channel.send(Header())
    _greet(channel, name, rule_set)
    return _begin(channel, rule_set, Pairing(guest.name, True, address))


def welcome_back(channel: Channel, resumption: Resumption, name: str) -> ProtocolState:
    """As the host, go on with a game."""
    assert channel.cipher
    game = resumption.play.game
    ticket = channel.cipher.ticket(resumption.secret, progress_of(game))
    _greet(channel, name, game.setup.rule_set, ticket)
    return _resume(channel, resumption)


def tell_to_update(channel: Channel) -> None:
    """As the host, answer release 2. It shows words only in a game, so it is given an empty one."""
    channel.send(Header(version=1, series=new_secret()))
    _greet(channel, "Recess", _ANY_RULES)
    channel.send(_PLEASE_UPDATE, Reject(EarlyEnd.OUTDATED.value))


class GuestHandshake:
    """Says nothing but a fresh key, until the host's header has shown which program it is."""

    def __init__(
        self, channel: Channel, name: str, address: Address, plays: Sequence[BattlePlay]
    ) -> None:
        """Call, ready to resume any of these ``plays``. Without a name, begin no new one."""
        self._channel = channel
        self._name = name
        self._address = address
        self._plays = plays
        self._reader = GreetingReader(channel, hosting=False)
        self._greeted = False
        self._waited = 0

    @property
    def host_seems_outdated(self) -> bool:
        """Whether its header is overdue."""
        return self._waited >= HEADER_SECONDS and not self._reader.header

    def tick(self) -> bool:
        """Let a second of the connection pass. Returns whether the header is now overdue."""
        self._waited += 1
        overdue = self._waited == HEADER_SECONDS and self.host_seems_outdated
        if overdue:  # A caller's name is all that release 2 shows.
            _greet(self._channel, _UPDATE_NAME, _ANY_RULES)
        return overdue

    def receive(self) -> ProtocolState | None:
        """The game that the host has chosen, once it has accepted. Raises ProtocolError."""
        named_already = self.host_seems_outdated
        host = self._reader.read()
        if self._reader.header and not self._greeted:
            self._greeted = True
            if self._channel.cipher:
                _greet(self._channel, self._name, _ANY_RULES, *self._tickets())
            elif self._name and not named_already:
                _greet(self._channel, self._name, _ANY_RULES)
        return self._enter(host) if host else None

    def _tickets(self) -> list[Ticket]:
        assert self._channel.cipher
        return [
            self._channel.cipher.ticket(secret, progress_of(play.game))
            for play in self._plays
            for secret in remote_of(play.game).secrets[:1]
        ]

    def _enter(self, host: Greeting) -> ProtocolState:
        if host.header.outdated:
            self._channel.send(_PLEASE_UPDATE, Reject(EarlyEnd.OUTDATED.value))
            raise ProtocolError(EarlyEnd.OUTDATED)
        for resumption in resumptions(self._channel, host, self._plays):
            # Only a host may fall back on an old id, since its player is asked first.
            if resumption.proven or not remote_of(resumption.play.game).key:
                return _resume(self._channel, resumption)
        if host.tickets or not (self._name and host.name):
            raise ProtocolError(EarlyEnd.DECLINED)
        # KNavalBattle's board has one size, whatever it says.
        rule_set = host.rule_set if self._channel.cipher else host.rule_set._replace(size=SIZE)
        if rule_set.fault:
            raise ProtocolError(EarlyEnd.BAD_RULES)
        return _begin(self._channel, rule_set, Pairing(host.name, False, self._address))


def _greet(channel: Channel, name: str, rule_set: RuleSet, *tickets: Ticket) -> None:
    """The name comes last, since that sets KNavalBattle placing."""
    channel.send(*tickets, GameOptions(rule_set), Nick(name))


def _begin(channel: Channel, rule_set: RuleSet, pairing: Pairing) -> ProtocolState:
    key = ""
    if channel.cipher:
        key = channel.cipher.game_key
        pairing = pairing._replace(series=channel.cipher.series, salt=new_secret())
    return ProtocolState(channel, new_play(rule_set, pairing, key), Progress(), key)


def _resume(channel: Channel, resumption: Resumption) -> ProtocolState:
    assert channel.cipher
    key = resumption.secret if resumption.proven else channel.cipher.game_key
    return ProtocolState(channel, resumption.play, resumption.theirs, key)
