"""How a connection opens: each side sends a header, and then its rules and its name.

Between two copies of Recess the headers carry keys, and all that follows them is encrypted.
"""

from typing import NamedTuple

from nacl.public import PrivateKey

from models.battleship.network.channel import Channel
from models.battleship.network.encryption import Cipher
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from models.battleship.network.messages import (
    VERSION,
    GameOptions,
    Header,
    Nick,
    Reject,
    Ticket,
)
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.rules.rule_sets import RuleSet
from models.words import tr


class Greeting(NamedTuple):
    """All that the other side says before a game."""

    header: Header
    rule_set: RuleSet
    name: str
    """Empty if it calls only to resume a game."""
    tickets: tuple[Ticket, ...]


class GreetingReader:
    """Puts the other side's greeting together, and exchanges keys on the way."""

    def __init__(self, channel: Channel, *, hosting: bool) -> None:
        """As the guest, send our header. A host sends its own only in reply to one with a key."""
        self._channel = channel
        self._hosting = hosting
        self._private_key = PrivateKey.generate()
        self._rule_set = KNAVALBATTLE_FLEETS["four"]  # What its oldest versions play, unsaid.
        self._tickets: list[Ticket] = []
        self.header: Header | None = None
        if not hosting:
            self._send_header()

    def read(self) -> Greeting | None:
        """The greeting, once it is whole. What follows is left unread. Raises ProtocolError."""
        while message := self._channel.next_message():
            self._channel.charge()
            match message:
                case Header() if not self.header:
                    self._hear_header(message)
                case GameOptions(rule_set):
                    self._rule_set = rule_set
                case Ticket():
                    self._tickets.append(message)
                case Nick(name) if self.header:
                    if not (name or self._channel.cipher):
                        name = tr("Someone")
                    return Greeting(self.header, self._rule_set, name, tuple(self._tickets))
                case Reject():  # Only release 2 declines without having sent a header.
                    raise ProtocolError(EarlyEnd.DECLINED if self.header else EarlyEnd.OUTDATED)
        return None

    def _hear_header(self, header: Header) -> None:
        self.header = header
        if header.version >= VERSION:
            cipher = Cipher(self._private_key, header.key, hosting=self._hosting)
            if self._hosting:
                self._send_header()
            self._channel.cipher = cipher

    def _send_header(self) -> None:
        self._channel.send(Header(VERSION, bytes(self._private_key.public_key)))
