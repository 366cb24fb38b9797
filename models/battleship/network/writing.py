"""From messages to bytes, in the form that KNavalBattle reads."""

from base64 import b64encode
from collections import Counter
from enum import IntEnum
from xml.etree.ElementTree import Element, tostring

from models.battleship.network.messages import (
    Begin,
    Chat,
    Encrypted,
    GameOptions,
    GameOver,
    Header,
    Nick,
    Notification,
    Reject,
    Restart,
    Shoot,
    Ticket,
    WireMessage,
)
from models.battleship.rules import Cell, Ship
from models.battleship.rules.fleet import stored
from models.battleship.rules.rule_sets import RuleSet

HIT = 1
MISS = 99


class MessageType(IntEnum):
    """The kinds of message, by KNavalBattle's names and numbers. Those from 100 are ours."""

    Header = 0
    Reject = 1
    Nick = 2
    Begin = 3
    Move = 4
    Notification = 5
    GameOver = 6
    Restart = 7
    Chat = 8
    GameOptions = 9
    Ping = 100
    Encrypted = 101
    Ticket = 102


def encode_message(message: WireMessage) -> bytes:
    """One message. It is all ASCII, since KNavalBattle spoils a character that a read splits."""
    kind, fields = _parts(message)
    root = Element("kmessage")
    root.extend([_field("msgtype", kind.value, type=kind.name), *fields])
    text = tostring(root, "unicode", short_empty_elements=False)
    return f"{text}\n".encode("ascii", "xmlcharrefreplace")


def _parts(message: WireMessage) -> tuple[MessageType, list[Element]]:
    match message:
        case Header():
            return MessageType.Header, _header(message)
        case GameOptions(rule_set):
            return MessageType.GameOptions, _options(rule_set)
        case Nick(name):
            return MessageType.Nick, _fields(nickname=name)
        case Reject(reason):
            return MessageType.Reject, _fields(reason=reason)
        case Chat(text):
            return MessageType.Chat, _fields(chat=text)
        case Encrypted(box):
            return MessageType.Encrypted, _fields(box=box)
        case Ticket(box):
            return MessageType.Ticket, _fields(box=box)
        case _:
            return _parts_in_play(message)


def _parts_in_play(message: WireMessage) -> tuple[MessageType, list[Element]]:
    match message:
        case Begin(commitment):
            return MessageType.Begin, _fields(commitment=commitment)
        case Shoot(cell):
            return MessageType.Move, _cell(cell)
        case Notification(shot, wreck):
            state = _fields(fieldstate=HIT if shot.hit else MISS)
            return MessageType.Notification, _cell(shot.cell) + state + _death(shot.sunk, wreck)
        case GameOver(ships, salt):
            return MessageType.GameOver, [*map(_ship, ships), *_fields(salt=salt)]
        case Restart():
            return MessageType.Restart, []
        case _:
            return MessageType.Ping, []


def _header(header: Header) -> list[Element]:
    """Under any other ``clientName``, KNavalBattle would warn of an old version."""
    fields = _fields(
        protocolVersion="0.1.0",
        clientName="KBattleship",
        clientVersion="4.0",
        clientDescription="Recess",
    )
    ours = _fields(recess=header.version, key=header.key, series=header.series)
    return fields + ours if header.version else fields


def _options(rule_set: RuleSet) -> list[Element]:
    """The rules, with a field for each length of ship."""
    counts = Counter(sorted(rule_set.lengths))
    return [
        _field("enabledAdjacentShips", rule_set.touching),
        _field("oneOrSeveralShips", max(counts.values()) > 1, longestShip=max(counts)),
        *_fields(boardWidth=rule_set.size, boardHeight=rule_set.size, turn=rule_set.turn.name),
        *(
            _field(
                "ships", "", size=n, number=count, name=f"ship of {n}", pluralName=f"ships of {n}"
            )
            for n, count in counts.items()
        ),
    ]


def _cell(cell: Cell) -> list[Element]:
    """On the wire, x is the column."""
    return _fields(fieldx=cell.col, fieldy=cell.row)


def _death(length: int | None, wreck: Ship) -> list[Element]:
    """What is told of a ship that has sunk, if one has."""
    if not wreck:
        return _fields(death=True, length=length) if length else []
    first, last = wreck[0], wreck[-1]
    return _fields(death=True, xstart=first.col, xstop=last.col, ystart=first.row, ystop=last.row)


def _ship(ship: Ship) -> Element:
    row, col, vertical = stored(ship)
    return _field(f"ship{len(ship)}", f"{col} {row} {int(not vertical)}")


def _fields(**values: object) -> list[Element]:
    """A field for each value that is not empty."""
    return [_field(tag, value) for tag, value in values.items() if value not in ("", b"")]


def _field(tag: str, value: object, **attributes: object) -> Element:
    field = Element(tag, {name: str(each) for name, each in attributes.items()})
    match value:
        case bool():
            field.text = str(value).lower()
        case bytes():
            field.text = b64encode(value).decode()
        case _:
            field.text = str(value)
    return field
