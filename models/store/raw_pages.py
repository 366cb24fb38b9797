"""Reads the rows of an SQLite file page by page, without the tree that joins the pages.

SQLite stops at the first bad page on its way to a row, and Python has no way to its recovery
tool. Each page can be read by itself, though, so here a bad page costs only its own rows. The
layout is that of SQLite's documented file format.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

_USUAL_PAGE = 4096
_USUALLY_RESERVED = (0, 12)
"""How many bytes at the end of each page go unused: Apple's SQLite keeps twelve."""
_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_NUMBER_BYTES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_GARBLED = (LookupError, ValueError, struct.error)


class RawRow(NamedTuple):
    """A row's values. Only a table with rowids has one: not an index, nor ``WITHOUT ROWID``."""

    rowid: int | None
    values: tuple[Any, ...]


def raw_rows(path: Path) -> Iterator[RawRow]:
    """Every row and index entry that can be made out, with what is in a write-ahead log."""
    pages = _pages(path)
    free = _free_pages(pages)
    first = pages.get(1, b"")
    # The header may be the damaged part. With a wrong size, a long row's chain leads nowhere.
    sizes = [len(first) - reserved for reserved in (*first[20:21], *_USUALLY_RESERVED)]
    for number, page in pages.items():
        for cell in _cells(page, number) if number not in free else ():
            for size in sizes:
                with suppress(*_GARBLED):
                    yield _row(pages, size, page, *cell)
                    break


def _pages(path: Path) -> dict[int, bytes]:
    """The file's pages by number, each as its latest commit left it."""
    data = path.read_bytes()
    size = int.from_bytes(data[16:18], "big")
    size = size if size in (512 << n for n in range(7)) else _USUAL_PAGE
    pages = {at // size + 1: data[at : at + size] for at in range(0, len(data), size)}
    log_path = Path(f"{path}-wal")
    uncommitted = {}
    log = log_path.read_bytes() if log_path.exists() else b""
    for at in range(_LOG_HEADER, len(log) - size - _FRAME_HEADER + 1, _FRAME_HEADER + size):
        number, commits, salt = struct.unpack_from(">II8s", log, at)
        if salt == log[16:24]:
            uncommitted[number] = log[at + _FRAME_HEADER : at + _FRAME_HEADER + size]
            if commits:
                pages.update(uncommitted)
                uncommitted.clear()
    return pages


def _free_pages(pages: dict[int, bytes]) -> set[int]:
    """The pages that are not in use, and may hold rows that were deleted."""
    free: set[int] = set()
    with suppress(*_GARBLED):
        trunk, total = struct.unpack_from(">II", pages[1], 32)
        while trunk and trunk not in free:
            following, count = struct.unpack_from(">II", pages[trunk])
            free.update((trunk, *struct.unpack_from(f">{count}I", pages[trunk], 8)))
            trunk = following
        if len(free) == total:  # Or else the list is damaged, and may name pages in use.
            return free
    return set()


def _cells(page: bytes, number: int) -> list[tuple[int, int]]:
    """The kind of a page, with the place of each of its cells; none if it holds no rows."""
    with suppress(*_GARBLED):
        top = _FILE_HEADER if number == 1 else 0
        kind, count = struct.unpack_from(">B2xH", page, top)
        if kind in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            header = 12 if kind == _INDEX_BRANCH else 8
            count = min(count, (len(page) - top - header) // 2)
            places = struct.unpack_from(f">{count}H", page, top + header)
            return [(kind, at) for at in takewhile(bool, places)]
    return []


def _row(pages: dict[int, bytes], size: int, page: bytes, kind: int, at: int) -> RawRow:
    """The row in one cell. A long one runs on through other pages, each with ``size`` in use."""
    rowid = None
    length, at = _varint(page, at + 4 if kind == _INDEX_BRANCH else at)
    if kind == _TABLE_LEAF:
        rowid, at = _varint(page, at)
    most = size - 35 if kind == _TABLE_LEAF else (size - 12) * 64 // 255 - 23
    least = (size - 12) * 32 // 255 - 23
    here = length if length <= most else least + (length - least) % (size - 4)
    here = here if here <= most else least
    payload = bytearray(page[at : at + here])
    link = page[at + here : at + here + 4]
    for _ in range(min(len(pages), -(-(length - here) // (size - 4)))):
        following = pages[int.from_bytes(link, "big")]
        payload += following[4:size]
        link = following[:4]
    if len(payload) < length:
        raise ValueError("the row is cut short")
    return RawRow(rowid, tuple(_values(bytes(payload[:length]))))


def _values(record: bytes) -> Iterator[Any]:
    """A record's values. Its header gives each a code for its type and length."""
    body, at = _varint(record, 0)
    header_end = body
    while at < header_end:
        code, at = _varint(record, at)
        length = (code - 12) // 2 if code >= 12 else _NUMBER_BYTES[code]
        data = record[body : body + length]
        body += length
        if len(data) < length or (code >= 12 and code % 2 and b"\0" in data):
            raise ValueError("the value is cut short or blanked")
        if code >= 12:
            yield data.decode(errors="replace") if code % 2 else data
        elif code == 7:
            yield struct.unpack(">d", data)[0]
        else:
            yield int.from_bytes(data, "big", signed=True) if data else {0: None, 8: 0, 9: 1}[code]


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number written seven bits to the byte, and the place after it."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    raise ValueError("no number of ours is that large")
