"""Binding keys and naming them, on every system and under every keyboard layout."""

import re
import sys
from collections.abc import Callable
from typing import NamedTuple

from PyQt5.QtCore import QCoreApplication, Qt
from PyQt5.QtGui import QKeyEvent, QKeySequence
from PyQt5.QtWidgets import QShortcut, QWidget


class SystemKeys(NamedTuple):
    """Keys that differ on macOS, where Qt's "Ctrl" is the Command key."""

    usual: str
    macos: str


Keys = str | QKeySequence.StandardKey | SystemKeys

BACK = SystemKeys("Alt+Left", macos="Ctrl+[")
"""Qt's own Back takes Backspace on Windows and Cmd+Left on macOS, which the games need."""

HISTORY = SystemKeys("Ctrl+H", macos="Ctrl+Y")
"""On macOS, Cmd+H hides the program."""

REDO = SystemKeys("Ctrl+Y", macos="Ctrl+Shift+Z")

FULL_SCREEN = SystemKeys("F11", macos="Ctrl+Meta+F")
"""On macOS, F11 shows the desktop."""

_USUAL_NAMES = (("Return", "Enter"),)
_NAMED_BY_QT = re.compile(r"\b(Ctrl|Shift|Esc|Del|Home|End|PgUp|PgDown|Left|Right)\b")
_MACOS_NAMES = (
    ("Ctrl+Shift+", "⇧⌘"),
    ("Meta+Ctrl+", "⌃⌘"),
    ("Ctrl+", "⌘"),
    ("Alt+", "⌥"),
    ("Shift+", "⇧"),
    ("Enter", "Return"),
)

# What a US keyboard has at each place: by a PC's scan code, and by a Mac's key code.
_PC_ROWS = ((16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (44, "ZXCVBNM,./"))
_MAC_ROWS = ((0, "ASDFHGZXCV"), (11, "BQWERYT"), (30, "]OU[IP"), (37, "LJ'K;\\,/NM."))
_XKB_OFFSET = 8
_OTHER_ALPHABETS = range(0x370, Qt.Key_Escape)
"""From Greek, the first after Latin, to where Qt's keys stop being characters."""

_STAND_INS = {(";", "Q"), ("/", "Q"), ("'", "W")}
"""Greek and Hebrew have fewer letters, and put these marks at a letter's place."""


def bind_keys(widget: QWidget, action: Callable[[], object], *keys: Keys) -> list[QShortcut]:
    """Let these keys do something whenever the widget is on show and enabled."""
    shortcuts = [QShortcut(sequence, widget) for sequence in key_sequences(*keys)]
    for shortcut in shortcuts:
        shortcut.activated.connect(action)
    return shortcuts


def key_sequences(*keys: Keys) -> list[QKeySequence]:
    """Each distinct way of typing these keys on this system."""
    found = [sequence for key in keys for sequence in _ways_to_type(key)]
    return list({sequence.toString(): sequence for sequence in found}.values())


def key_name(keys: Keys) -> str:
    """Keys as this system writes them: "Ctrl+Z" is "⌘Z" on macOS. Other words are kept."""
    name = keys if isinstance(keys, str) else _ways_to_type(keys)[0].toString()
    for ours, theirs in _MACOS_NAMES if sys.platform == "darwin" else _USUAL_NAMES:
        name = name.replace(ours, theirs)
    return _NAMED_BY_QT.sub(lambda key: QCoreApplication.translate("QShortcut", key[0]), name)


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """A letter of another alphabet, as the key at its place on a US keyboard; or else None.

    The event keeps its text, so a field still takes what was typed.
    """
    latin = _on_us_keyboard(event)
    if not latin or not (event.key() in _OTHER_ALPHABETS or (event.text(), latin) in _STAND_INS):
        return None
    return QKeyEvent(
        event.type(), ord(latin), event.modifiers(), event.text(), event.isAutoRepeat()
    )


def _on_us_keyboard(event: QKeyEvent) -> str:
    """The character that a US keyboard has at this key's place, if it is in the rows of letters."""
    if sys.platform == "win32" and Qt.Key_A <= event.nativeVirtualKey() <= Qt.Key_Z:
        return chr(event.nativeVirtualKey())  # Windows says which letter it stands for.
    offset = 0 if sys.platform == "win32" else _XKB_OFFSET
    place, rows = (
        (event.nativeVirtualKey(), _MAC_ROWS)
        if sys.platform == "darwin"
        else (event.nativeScanCode() - offset, _PC_ROWS)
    )
    return next((row[place - first] for first, row in rows if 0 <= place - first < len(row)), "")


def _ways_to_type(keys: Keys) -> list[QKeySequence]:
    """The sequences that stand for these keys on this system."""
    if isinstance(keys, SystemKeys):
        keys = keys.macos if sys.platform == "darwin" else keys.usual
    return [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
