"""What two computers say to each other. ``docs/network.md`` has each message on the wire."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from models.battleship.rules import Cell, Fleet, Ship, Shot
from models.battleship.rules.rule_sets import RuleSet
from models.files.safe_text import tidy

VERSION = 2
"""Of what Recess adds to the protocol. Release 2 had version 1, which was not encrypted."""
LONGEST_NAME = 20
LONGEST_CHAT = 200


def fit_for_xml(text: str) -> str:
    """Text with � in place of each character that XML forbids."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", "\ufffd", text)


def one_line(text: str, longest: int) -> str:
    """A name or a line of chat, cut short and with nothing in it that could act."""
    return " ".join(tidy(fit_for_xml(text)).split())[:longest].rstrip()


class Progress(NamedTuple):
    """Where one side stands in a series of games."""

    number: int = 0
    """Which game of the series, from 0."""
    heard: int = 0
    """How many of the other side's messages in that game it has saved."""


class WireMessage:
    """Each kind of message is a frozen dataclass of this."""


@dataclass(frozen=True)
class Header(WireMessage):
    """The first message, which KNavalBattle leaves empty."""

    version: int = 0
    key: bytes = b""
    """A public key, made for this connection."""
    series: str = ""
    """Only for release 2, which begins no game without an id."""

    @property
    def outdated(self) -> bool:
        """Whether the sender is a Recess that cannot encrypt."""
        return 0 < self.version < VERSION


@dataclass(frozen=True)
class Encrypted(WireMessage):
    """Any other message, once the headers have been exchanged."""

    box: bytes


@dataclass(frozen=True)
class Ticket(WireMessage):
    """A ``Progress``, which only the other player of that game can read or could have written."""

    box: bytes


@dataclass(frozen=True)
class GameOptions(WireMessage):
    """The rules. Only the host's count."""

    rule_set: RuleSet


@dataclass(frozen=True)
class Nick(WireMessage):
    """The player's name, which ends the greeting."""

    name: str


@dataclass(frozen=True)
class Reject(WireMessage):
    """The last message, with the value of an ``EarlyEnd``."""

    reason: str


@dataclass(frozen=True)
class Begin(WireMessage):
    """The sender's fleet is placed. Recess commits to it."""

    commitment: str = ""


@dataclass(frozen=True)
class Shoot(WireMessage):
    """A shot. A salvo is several of these."""

    cell: Cell


@dataclass(frozen=True)
class Notification(WireMessage):
    """The answer to a shot. KNavalBattle tells, and must be told, where a sunk ship lay."""

    shot: Shot
    wreck: Ship = ()


@dataclass(frozen=True)
class GameOver(WireMessage):
    """Recess's whole fleet and the salt of its commitment, or KNavalBattle's ships afloat."""

    ships: Fleet = ()
    salt: str = ""


@dataclass(frozen=True)
class Restart(WireMessage):
    """The sender would like a rematch."""


@dataclass(frozen=True)
class Chat(WireMessage):
    """A line of chat."""

    text: str


@dataclass(frozen=True)
class Ping(WireMessage):
    """The sender is still there. A message of an unknown kind is read as one."""
