"""A program, a bot and share codes from release 1 do now what they did then."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PyQt5.QtWidgets import QApplication

from tests.controllers.journeys import ENDING, NAMES, OPENING

HERE = Path(__file__).parent
CODES = json.loads((HERE / "codes.json").read_text(encoding="utf-8"))


def python(*words):
    return subprocess.run(
        [sys.executable, *words], capture_output=True, check=True, text=True
    ).stdout


def test_a_program_prints_what_it_printed():
    assert python(HERE / "program.py") == (HERE / "program.txt").read_text(encoding="utf-8")


def test_a_bot_scores_what_it_scored():
    options = ["--games", "20", "--series", "5", "--seed", "3", "--hider", "rim", "--json"]
    report = json.loads(
        python("-m", "app", "arena", "--shooter", f"{HERE}/bot.py:Learner", *options)
    )
    assert (report["mean"], report["min"], report["max"]) == (50.85, 30, 68)
    assert report["series_means"] == [51.5, 52.75, 45.5, 47.5, 57.0]
    assert {"shooter", "hider", "stderr", "median", "histogram", "move_ms"} <= report.keys()


@pytest.mark.parametrize("game", NAMES)
def test_a_share_code_is_played_to_a_win_with_its_options(player, game):
    QApplication.clipboard().setText(CODES[game])
    player.click("paste_code")
    position = player.session(game).play.game
    assert game != "battleship" or not position.setup.classic
    assert game != "rush" or position.exploring
    player.click(*OPENING[game], *ENDING[game])
    assert "You win" in player.status
