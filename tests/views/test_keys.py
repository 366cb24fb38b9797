import re
from collections import Counter
from types import SimpleNamespace

import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtGui import QKeyEvent, QKeySequence
from PyQt5.QtWidgets import QApplication, QLabel, QShortcut, QWidget

from tests.controllers.journeys import begin
from tests.views.tour import tour
from tests.views.whole import on_show
from views.widgets import keys

# Qt's standard keys that we use, on Windows, macOS and Linux. Its "Ctrl" is a Mac's Command.
SYSTEMS = ("win32", "darwin", "linux")
STANDARD = {
    "Back": ("Alt+Left Backspace", "Ctrl+[ Ctrl+Left", "Alt+Left"),
    "Copy": ("Ctrl+C Ctrl+Ins", "Ctrl+C", "Ctrl+C Ctrl+Ins F16"),
    "Delete": ("Del", "Del Meta+D", "Del Ctrl+D"),
    "FullScreen": ("F11 Alt+Enter", "Ctrl+Meta+F", "F11 Ctrl+Shift+F"),
    "HelpContents": ("F1", "Ctrl+?", "F1"),
    "New": ("Ctrl+N", "Ctrl+N", "Ctrl+N"),
    "Open": ("Ctrl+O", "Ctrl+O", "Ctrl+O"),
    "Paste": ("Ctrl+V Shift+Ins", "Ctrl+V Meta+Y", "Ctrl+V Shift+Ins F18"),
    "Preferences": ("", "Ctrl+,", ""),
    "Quit": ("", "Ctrl+Q", "Ctrl+Q"),
    "Redo": ("Ctrl+Y Ctrl+Shift+Z Alt+Shift+Backspace", "Ctrl+Shift+Z", "Ctrl+Shift+Z"),
    "Save": ("Ctrl+S", "Ctrl+S", "Ctrl+S"),
    "SaveAs": ("", "Ctrl+Shift+S", "Ctrl+Shift+S"),
    "Undo": ("Ctrl+Z Alt+Backspace", "Ctrl+Z", "Ctrl+Z F14"),
}
TAKEN_BY_THE_SYSTEM = {
    "win32": "Alt+F4 Alt+Space Alt+Tab Ctrl+Esc",
    "darwin": "Ctrl+H Ctrl+M Ctrl+Space Ctrl+Tab Ctrl+` F11 Meta+Left Meta+Right Meta+Up Meta+Down",
    "linux": "Alt+F4 Alt+Space Alt+Tab Alt+F2 Ctrl+Alt+T",
}


def pretend(monkeypatch, system):
    def bindings(key):
        (row,) = (row for name, row in STANDARD.items() if getattr(QKeySequence, name) == key)
        return [QKeySequence(way) for way in row[SYSTEMS.index(system)].split()]

    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(QKeySequence, "keyBindings", bindings)


@pytest.fixture(params=SYSTEMS)
def system(request, monkeypatch):
    pretend(monkeypatch, request.param)
    return request.param


def test_no_key_has_two_jobs_or_is_the_systems_own_and_a_mac_reads_its_own_keys(system, player):
    taken = {QKeySequence(name).toString() for name in TAKEN_BY_THE_SYSTEM[system].split()}
    said = set()
    for screen in tour(player):
        bound = Counter(
            shortcut.key().toString()
            for shortcut in player.window.findChildren(QShortcut)
            if shortcut.isEnabled()
            and shortcut.parentWidget().isVisible()
            and shortcut.parentWidget().isEnabled()
        )
        assert "Esc" in bound
        assert [key for key, jobs in bound.items() if jobs > 1 or key in taken] == [], screen
        said |= {label.text() for label in on_show(player.window, QLabel)}
        said |= {widget.toolTip() for widget in on_show(player.window, QWidget)}
    if system == "darwin":
        assert {"⌘Z, ⇧⌘Z", "Esc, ⌃⌘F"} <= said
        assert [text for text in said if re.search(r"\b(Ctrl|Alt|Meta)\b", text)] == []


def test_backspace_does_not_leave_the_game(system, player):
    begin(player, "backpack")
    page = player.window.page
    player.press("Backspace")
    assert player.window.page is page
    player.press("Ctrl+[" if system == "darwin" else "Alt+Left")
    assert player.window.page is not page


@pytest.mark.parametrize(
    ("system", "names"),
    [
        ("win32", ["Ctrl+Z", "Ctrl+Shift+S", "Ctrl+Enter", "Alt+Left", "Ctrl+arrow"]),
        ("darwin", ["⌘Z", "⇧⌘S", "⌘Return", "⌘[", "⌘arrow"]),
    ],
    indirect=["system"],
)
def test_keys_go_by_the_systems_own_names(system, names):
    asked = (QKeySequence.Undo, "Ctrl+Shift+S", "Ctrl+Return", keys.BACK, "Ctrl+arrow")
    assert [keys.key_name(key) for key in asked] == names


def typed(letter, scan_code, mac_code=0, modifiers=Qt.NoModifier):
    key = ord(letter.upper())
    return QKeyEvent(QEvent.KeyPress, key, modifiers, scan_code, mac_code, 0, letter)


@pytest.mark.parametrize(
    ("letter", "scan_code", "mac_code", "latin"),
    [
        ("к", 19, 15, "R"),
        ("ρ", 19, 15, "R"),
        ("я", 44, 6, "Z"),
        ("р", 35, 4, "H"),
        ("б", 51, 43, ","),
        (";", 16, 12, "Q"),
    ],
)
def test_a_letter_of_another_alphabet_is_the_key_at_its_place(
    system, letter, scan_code, mac_code, latin
):
    event = keys.as_latin(typed(letter, scan_code + 8 * (system == "linux"), mac_code))
    assert (chr(event.key()), event.text()) == (latin, letter)


@pytest.mark.parametrize("system", ["win32"], indirect=True)
def test_windows_own_word_on_the_letter_comes_before_the_scan_code(system):
    assert keys.as_latin(typed("к", 99, ord("R"))).key() == Qt.Key_R


@pytest.mark.parametrize("letter", "aéß1;")
def test_a_latin_layout_keeps_its_own_places(letter):
    assert keys.as_latin(QKeyEvent(QEvent.KeyPress, ord(letter), Qt.NoModifier, 27, 0, 0)) is None


@pytest.mark.parametrize("system", ["linux"], indirect=True)
def test_russian_keys_undo_and_still_type_russian(system, player):
    def press(event):
        QApplication.sendEvent(player.window.windowHandle(), event)
        player.settle()

    begin(player, "rush")
    press(typed("я", 52, modifiers=Qt.ControlModifier))
    assert player.sees("take_eraser")
    QApplication.clipboard().clear()
    player.click("back", "paste_code")
    press(typed("я", 52))
    assert player.window.focusWidget().toPlainText() == "я"
