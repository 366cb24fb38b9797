"""Share codes: a whole level as one word that survives a chat program.

Version 1 is ``RECESS1-`` and then, in unpadded base 32, the raw deflate of the JSON array
``[game, level, options]`` followed by the CRC-32 of those bytes, most significant byte first.
The title is among the options, where a reader that knows of none passes over it.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from models.files.safe_text import printable
from models.words import tr, tr_noop

VERSION = 1
LONGEST_CODE = 100_000
_LARGEST_LEVEL = 2_000_000
_LONGEST_TITLE = 80
_RAW_DEFLATE = -15
_LONGEST_TEXT = 4 * LONGEST_CODE
_MOST_TRIED = 10
_START = re.compile(r"RECESS([1-9])")
_NOT_BASE_32 = re.compile("[^A-Z2-7]")
_MISTYPED = tr_noop("This code is mistyped or cut short. Copy all of it again.")


class CodeError(ValueError):
    """A code that cannot be made or read. Its text is fit to show the player."""


class Shared(NamedTuple):
    """What a code holds: a game's name, a level in its clean form, options, and any title."""

    game: str
    level: str
    options: Mapping[str, Any]
    title: str = ""


def encode(shared: Shared) -> str:
    """The code for a level."""
    title = {"title": _short(shared.title)} if shared.title else {}
    fields = [shared.game, shared.level, {**shared.options, **title}]
    data = json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode()
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_RAW_DEFLATE)
    packed = packer.compress(data) + packer.flush()
    code = f"RECESS{VERSION}-{_letters(packed + _checksum(packed))}"
    if len(data) > _LARGEST_LEVEL or len(code) > LONGEST_CODE:
        raise CodeError(tr("This level is too large for a code. Share its file instead."))
    return code


def has_code(text: str) -> bool:
    """Whether a text has something in it that is meant as a code."""
    return bool(_START.search(_squeezed(text[:_LONGEST_TEXT])))


def decode(text: str) -> Shared:
    """What the first sound code in a text holds. Its level still has to be read like any file."""
    if len(text) > _LONGEST_TEXT:
        raise _too_long()
    squeezed = _squeezed(text)
    errors = []
    for start in islice(_START.finditer(squeezed), _MOST_TRIED):
        try:
            return _decode(int(start[1]), _NOT_BASE_32.split(squeezed[start.end() :], 1)[0])
        except CodeError as error:
            errors.append(error)
    raise (
        errors[-1]
        if errors
        else CodeError(
            tr("This is not a Recess code, which begins RECESS1-. A game's ⋯ menu makes one.")
        )
    )


def _squeezed(text: str) -> str:
    """Without the spaces, marks and quoting that chat and mail put round a code, and into it."""
    return re.sub(r"[\W_]", "", text).upper()


def _too_long() -> CodeError:
    cause = tr(
        "This is too long for a code, which has {most:,} letters at most.", most=LONGEST_CODE
    )
    return CodeError(cause)


def _decode(version: int, letters: str) -> Shared:
    if version > VERSION:
        raise CodeError(tr("This code is mistyped, or comes from a newer Recess."))
    try:
        fields = json.loads(_unpack(letters))
    except CodeError:
        raise
    except (ValueError, RecursionError):
        raise CodeError(tr(_MISTYPED)) from None
    match fields:
        case [_, _, {"pairing": _}]:
            raise CodeError(tr("This code holds more than a level, so Recess did not make it."))
        case [str(game), str(level), dict(options)]:
            title = options.pop("title", "")
            return Shared(game, level, options, _short(title) if isinstance(title, str) else "")
    raise CodeError(tr(_MISTYPED))


def _short(title: str) -> str:
    """A title as one line of plain text, of a length that a list can show."""
    return " ".join(printable(title).split())[:_LONGEST_TITLE]


def _unpack(letters: str) -> bytes:
    """The data that these letters begin with. The deflate stream ends itself, at its checksum."""
    padded = letters[:LONGEST_CODE] + "A" * 8
    raw = base64.b32decode(padded[: len(padded) // 8 * 8])
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = unpacker.decompress(raw, _LARGEST_LEVEL + 1)
    except zlib.error:
        data = b""
    if len(data) > _LARGEST_LEVEL:
        raise CodeError(tr("The level in this code is too large."))
    packed = raw[: len(raw) - len(unpacker.unused_data)]
    if unpacker.eof and letters.startswith(_letters(packed + _checksum(packed))):
        return data
    raise _too_long() if len(letters) > LONGEST_CODE else CodeError(tr(_MISTYPED))


def _letters(data: bytes) -> str:
    """Base 32 without padding."""
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(data: bytes) -> bytes:
    """CRC-32, which catches every single mistyped letter."""
    return zlib.crc32(data).to_bytes(4, "big")
