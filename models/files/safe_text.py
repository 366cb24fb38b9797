"""Keep users' text as text: harmless in a terminal, a label, a message and a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable

from models.words import tr, tr_noop

MOST_NAME = 200
"""The longest name of a room, an item or a traveller, in characters."""

_QUOTED = 40
# These are compiled on first use: wide character classes would slow every start.
_HARMFUL = (
    "[\x00-\x09\x0b-\x1f\x7f-\x9f"  # control characters, among them the terminal's escape
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # marks that turn the text around
    "\u2028\u2029\ud800-\udfff]"  # rare line breaks, and halves of characters
)
_FORMULA = r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])"
_SPACES = "[\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+"
_CONTROLS = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]"
_COLOUR_CODES = r"\x1b\[[0-9;]{0,30}m"
_WIDE = "[！-～]"
_PILE_OF_MARKS = r"([^\w\s!-~]{32,})"

Say = Callable[[str], object]
"""Where the course classes send their lines."""


def tidy(text: str) -> str:
    """Make text that looks the same be the same, and leave nothing in it that could act.

    Every kind of space becomes a plain one, invisible marks and a terminal's colour codes go,
    accents are composed, and a control character other than a tab or line end becomes �.
    """
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(_COLOUR_CODES, "", text)
    if not text.isascii():
        text = _compose(re.sub(_INVISIBLE, "", re.sub(_SPACES, " ", text)))
    return re.sub(_CONTROLS, "\ufffd", text)


def narrow(text: str) -> str:
    """Turn the full-width digits and signs of an East Asian keyboard into ordinary ones."""
    if text.isascii():
        return text
    return re.sub(_WIDE, lambda found: unicodedata.normalize("NFKC", found[0]), text)


def check_length(name: str) -> str:
    """Return a name, or raise ValueError if it is too long."""
    if len(name) > MOST_NAME:
        cause = tr_noop("{name} is longer than the limit of {most} characters")
        raise ValueError(tr(cause, name=quote(name), most=MOST_NAME))
    return name


def printable(text: str) -> str:
    """Spell out whatever a terminal or label would obey instead of showing. Newlines stay."""
    return re.sub(_HARMFUL, _spell, text)


def aloud(line: str) -> None:
    """Print a line. Names from a file can neither steer the terminal nor crash it."""
    line = printable(line)
    try:
        print(line)
    except UnicodeEncodeError:
        print(line.encode("ascii", "backslashreplace").decode())


def quote(text: str) -> str:
    """Quote a user's text in a message: short, printable and on one line."""
    short = text if len(text) <= _QUOTED else text[: _QUOTED - 1] + "…"
    return "“" + printable(short).replace("\n", " ") + "”"


def guard_cell(text: str) -> str:
    """Put ``'`` before a CSV cell that a spreadsheet would run as a formula.

    A cell that already looks guarded gets one more, so that `unguard_cell` gives it back.
    """
    return "'" + text if re.match(_FORMULA, text) else text


def unguard_cell(text: str) -> str:
    """Take off the ``'`` that `guard_cell` put on, and no other."""
    return text[1:] if text.startswith("'") and re.match(_FORMULA, text) else text


def _spell(found: re.Match[str]) -> str:
    """A character as Python would write it, except that a tab is a space."""
    return " " if found[0] == "\t" else ascii(found[0])[1:-1]


def _compose(text: str) -> str:
    """Compose accents, except in a long pile of them, which would take quadratic time."""
    parts = re.split(_PILE_OF_MARKS, text)
    parts[::2] = [unicodedata.normalize("NFC", part) for part in parts[::2]]
    return "".join(parts)
