"""Keep users' text as text: harmless in a terminal, a label, a message and a spreadsheet."""

import re

MOST_NAME = 200
"""The longest name of a room, an item or a traveller, in characters."""

_QUOTED = 40
_HARMFUL = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f"  # control characters, among them the terminal's escape
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # marks that turn the text around
    "\u2028\u2029\ud800-\udfff]"  # rare line breaks, and halves of characters
)
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")


def printable(text: str) -> str:
    """Spell out whatever a terminal or label would obey instead of showing. Newlines stay."""
    return _HARMFUL.sub(_spell, text)


def quote(text: str) -> str:
    """Quote a user's text in a message: short, printable and on one line."""
    short = text if len(text) <= _QUOTED else text[: _QUOTED - 1] + "…"
    return "“" + printable(short).replace("\n", " ") + "”"


def guard_cell(text: str) -> str:
    """Put ``'`` before a CSV cell that a spreadsheet would run as a formula.

    A cell that already looks guarded gets one more, so that `unguard_cell` gives it back.
    """
    return "'" + text if _FORMULA.match(text) else text


def unguard_cell(text: str) -> str:
    """Take off the ``'`` that `guard_cell` put on, and no other."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _spell(found: re.Match[str]) -> str:
    """A character as Python would write it, except that a tab is a space."""
    return " " if found[0] == "\t" else ascii(found[0])[1:-1]
