import os
import subprocess
import sys

import pytest
from PyQt5.QtWidgets import QAction, QDialogButtonBox

from models.language import OVERRULE, language, speak
from models.words import local_name, noun_of, plural, tr
from tests.controllers.journeys import ENDING, INPUTS, begin


@pytest.fixture(autouse=True)
def no_overruling(monkeypatch):
    monkeypatch.delenv(OVERRULE)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        (["pt"], "pt_BR"),
        (["zh-Hans-CN"], "zh_CN"),
        (["de_AT.UTF-8"], "de"),
        (["en-GB", "ru"], "en"),
        (["pl", "ru"], "ru"),
        (["fil"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_have_is_spoken(wanted, spoken):
    speak(wanted)
    assert language() == spoken


def test_the_variable_overrules_the_system(monkeypatch):
    monkeypatch.setenv(OVERRULE, "en")
    speak(["de"])
    assert tr("Settings") == "Settings"


@pytest.mark.parametrize(("code", "name"), [("en", "Silver Compass"), ("fr", "Compass d'argent")])
def test_a_name_is_shortened_to_its_noun(code, name):
    speak([code])
    assert noun_of(name) == "Compass"


def test_plurals_figures_and_our_own_names_follow_the_language():
    speak(["ru"])
    shots = [plural(count, "{count} shot", "{count} shots") for count in (21, 22, 25)]
    assert shots == ["21 выстрел", "22 выстрела", "25 выстрелов"]
    speak(["de"])
    assert tr("{figure:,.1f}", figure=1234.5) == "1.234,5"
    assert [local_name(name) for name in ("Sword", "Settings")] == ["Schwert", "Settings"]


def test_history_and_the_dialogs_of_qt_follow_a_change_of_language(player):
    begin(player, "battleship")
    player.click(*ENDING["battleship"])
    (before,) = player.store.entries()
    player.window.go_back()
    player.click("settings")
    player.window.page.findChild(QAction, "language_de").trigger()
    assert player.shell.settings.reopen
    player.restart()
    (after,) = player.store.entries()
    assert "17 shots" in before.summary and "17 Schüssen" in after.summary
    assert player["settings"].accessibleName() == "Optionen"
    buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
    assert buttons.button(QDialogButtonBox.Cancel).text() == "Abbrechen"


@pytest.mark.parametrize("game", ["rush", "backpack"])
@pytest.mark.parametrize(("command", "options"), [("check", []), ("solve", ["--json"])])
def test_what_programs_read_is_the_same_in_every_language(game, command, options):
    file = next((INPUTS / game).glob("clean.*"))
    words = [sys.executable, "-m", "app", command, game, file, *options]
    english = subprocess.check_output(words, env=os.environ | {OVERRULE: "en"})
    assert subprocess.check_output(words, env=os.environ | {OVERRULE: "ru"}) == english
