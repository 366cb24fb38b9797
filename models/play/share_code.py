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
from typing import Any, NamedTuple

from models.files.safe_text import printable

VERSION = 1
LONGEST_CODE = 100_000
_LARGEST_LEVEL = 2_000_000
_LONGEST_TITLE = 80
_RAW_DEFLATE = -15
# What chat programs and mail add: spaces, line breaks, hyphens, invisible marks, quoting.
_NOISE = r"""[\s\-\u00ad\u200b-\u200f\u2010-\u2015\u2060\ufeff`'"“”<>*.]"""
_NO_CODE = (
    f"This is not a Recess code, which begins RECESS{VERSION}-. "
    "“Copy this level's code”, in a game's menu, makes one."
)
_MISTYPED = "This code is mistyped or cut short. Copy all of it again."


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
        raise CodeError("This level is too large for a code. Share its file instead.")
    return code


def decode(text: str) -> Shared:
    """What a code holds. The level in it still has to be read like any file."""
    if len(text) > 2 * LONGEST_CODE or len(code := re.sub(_NOISE, "", text).upper()) > LONGEST_CODE:
        raise CodeError(f"This is too long for a code, which has {LONGEST_CODE:,} letters at most.")
    if not (match := re.search(r"RECESS(\d)(.*)", code)):
        raise CodeError(_NO_CODE)
    if int(match[1]) > VERSION:
        raise CodeError("This code is mistyped, or comes from a newer Recess.")
    try:
        fields = json.loads(_unpack(match[2]))
    except CodeError:
        raise
    except (ValueError, zlib.error, RecursionError):
        raise CodeError(_MISTYPED) from None
    match int(match[1]), fields:
        case 1, [str(game), str(level), dict(options)]:
            title = options.pop("title", "")
            return Shared(game, level, options, _short(title) if isinstance(title, str) else "")
    raise CodeError(_MISTYPED)


def _short(title: str) -> str:
    """A title as one line of plain text, of a length that a list can show."""
    return " ".join(printable(title).split())[:_LONGEST_TITLE]


def _unpack(letters: str) -> bytes:
    """The bytes behind a code's letters, once their checksum has been verified."""
    raw = base64.b32decode(letters + "=" * (-len(letters) % 8))
    packed = raw[:-4]
    if raw[-4:] != _checksum(packed) or _letters(raw) != letters:
        raise CodeError(_MISTYPED)
    data = zlib.decompressobj(_RAW_DEFLATE).decompress(packed, _LARGEST_LEVEL + 1)
    if len(data) > _LARGEST_LEVEL:
        raise CodeError("The level in this code is too large.")
    return data


def _letters(data: bytes) -> str:
    """Base 32 without padding."""
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(data: bytes) -> bytes:
    """CRC-32, which catches every single mistyped letter."""
    return zlib.crc32(data).to_bytes(4, "big")
