"""From bytes, cut anywhere, to messages. Nothing here trusts the sender."""

import re
from base64 import b64decode
from collections.abc import Callable
from xml.etree.ElementTree import Element, ParseError, fromstring

from models.battleship.network.messages import (
    LONGEST_CHAT,
    LONGEST_NAME,
    Begin,
    Chat,
    Encrypted,
    GameOptions,
    GameOver,
    Header,
    Nick,
    Notification,
    Ping,
    Reject,
    Restart,
    Shoot,
    Ticket,
    WireMessage,
    fit_for_xml,
    one_line,
)
from models.battleship.network.writing import MISS, MessageType
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.rules import Cell, Ship, Shot
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import MOST_SHIPS, SHIP_LENGTHS, RuleSet, Turn

LONGEST_MESSAGE = 8192
"""In bytes, with any white space before it."""

_END = b"</kmessage>"


class MessageReader:
    """Is fed what arrives, and hands out each message once it is whole."""

    def __init__(self) -> None:
        self._unread = bytearray()

    def feed(self, data: bytes) -> None:
        """Take more bytes."""
        self._unread += data

    def next_message(self) -> WireMessage | None:
        """The oldest whole message, if there is one. Raises ProtocolError, and nothing else."""
        end = self._unread.find(_END, 0, LONGEST_MESSAGE)
        if end < 0:
            if len(self._unread) >= LONGEST_MESSAGE:
                raise ProtocolError(EarlyEnd.TOO_LONG)
            return None
        data = bytes(self._unread[: end + len(_END)])
        del self._unread[: len(data)]
        return decode_message(data)


def decode_message(data: bytes) -> WireMessage:
    """One whole message. Raises ProtocolError, and nothing else."""
    return _message(_document(data.decode(errors="replace")))


def _document(text: str) -> Element:
    """Parse one message. Entities can be declared only before the root, where we allow nothing."""
    text = text.lstrip().removeprefix("<!DOCTYPE kmessage>").lstrip()
    _require(text.startswith("<kmessage>"))
    try:
        return fromstring(fit_for_xml(text))
    except ParseError:
        raise ProtocolError(EarlyEnd.GARBLED) from None


def _message(root: Element) -> WireMessage:
    """The message in a document. Fields that we do not know are passed over."""
    readers: dict[int, Callable[[], WireMessage]] = {
        MessageType.Header: lambda: _header(root),
        MessageType.Reject: lambda: Reject(one_line(root.findtext("reason", ""), LONGEST_CHAT)),
        MessageType.Nick: lambda: Nick(one_line(root.findtext("nickname", ""), LONGEST_NAME)),
        MessageType.Begin: lambda: Begin(_hex(root, "commitment")),
        MessageType.Move: lambda: Shoot(_cell(root, "fieldx", "fieldy")),
        MessageType.Notification: lambda: _notification(root),
        MessageType.GameOver: lambda: _game_over(root),
        MessageType.Restart: Restart,
        MessageType.Chat: lambda: Chat(one_line(root.findtext("chat", ""), LONGEST_CHAT)),
        MessageType.GameOptions: lambda: _options(root),
        MessageType.Encrypted: lambda: Encrypted(_base64(root, "box")),
        MessageType.Ticket: lambda: Ticket(_base64(root, "box")),
    }
    kind = _number(root.findtext("msgtype"))
    return readers[kind]() if kind in readers else Ping()


def _header(root: Element) -> Header:
    """Every later Recess will still speak our version to us."""
    return Header(_number(root.findtext("recess", "0")), _base64(root, "key"))


def _options(root: Element) -> GameOptions:
    """The rules on offer, which may yet be ones that cannot be played."""
    lengths: list[int] = []
    for ships in root.findall("ships"):
        lengths += [_number(ships.get("size"))] * min(_number(ships.get("number")), MOST_SHIPS + 1)
    size = _number(root.findtext("boardWidth"))
    turn = root.findtext("turn", Turn.ONE_SHOT.name)
    if turn not in Turn.__members__ or size != _number(root.findtext("boardHeight")):
        raise ProtocolError(EarlyEnd.BAD_RULES)
    touching = root.findtext("enabledAdjacentShips") != "false"
    return GameOptions(RuleSet(size, tuple(sorted(lengths, reverse=True)), touching, Turn[turn]))


def _notification(root: Element) -> Notification:
    """An answer, with a sunk ship's length or else its two ends."""
    cell = _cell(root, "fieldx", "fieldy")
    hit = _number(root.findtext("fieldstate")) != MISS
    if root.findtext("death") != "true":
        return Notification(Shot(cell, hit))
    if root.find("xstart") is None:
        return Notification(Shot(cell, hit, _length(_number(root.findtext("length")))))
    first, last = sorted([_cell(root, "xstart", "ystart"), _cell(root, "xstop", "ystop")])
    _require(first.row == last.row or first.col == last.col)
    length = _length(last.row - first.row + last.col - first.col + 1)
    return Notification(Shot(cell, hit, length), ship_at(first, length, first.row != last.row))


def _game_over(root: Element) -> GameOver:
    fields = [field for field in root if field.tag.startswith("ship")]
    _require(len(fields) <= MOST_SHIPS)
    return GameOver(tuple(map(_ship, fields)), _hex(root, "salt"))


def _ship(field: Element) -> Ship:
    """The ship in a field such as ``<ship4>9 5 0</ship4>``."""
    numbers = [_number(word) for word in (field.text or "").split()]
    _require(len(numbers) == 3)
    col, row, across = numbers
    return ship_at((row, col), _length(_number(field.tag.removeprefix("ship"))), not across)


def _length(length: int) -> int:
    _require(length in SHIP_LENGTHS)
    return length


def _cell(root: Element, x: str, y: str) -> Cell:
    """The cell in two fields. It may be off the board."""
    return Cell(_number(root.findtext(y)), _number(root.findtext(x)))


def _number(text: str | None) -> int:
    """A small whole number, which must be there."""
    digits = (text or "").strip()
    _require(re.fullmatch("-?[0-9]{1,6}", digits))
    return int(digits)


def _hex(root: Element, field: str) -> str:
    text = root.findtext(field, "")
    _require(re.fullmatch("[0-9a-f]{0,64}", text))
    return text


def _base64(root: Element, field: str) -> bytes:
    try:
        return b64decode(root.findtext(field, ""), validate=True)
    except ValueError:
        raise ProtocolError(EarlyEnd.GARBLED) from None


def _require(condition: object) -> None:
    if not condition:
        raise ProtocolError(EarlyEnd.GARBLED)
