import shlex
from pathlib import Path

import pytest
from PyQt5.QtGui import QTextCursor
from PyQt5.QtWidgets import QAbstractButton, QSlider, QTextEdit

from app.cli import main
from app.commands.arguments import parse_arguments
from app.commands.programs import watch
from app.games import GAMES
from models.battleship import odds
from models.battleship.advice.review import Grade
from models.battleship.arena.trial import Trial
from models.battleship.rules import cells_of
from models.battleship.rules.rule_sets import RULE_SETS
from tests.app.test_arena import SHARED
from tests.app.test_league import sweeper
from tests.views.whole import layout_faults, on_show, shrink

QUICK = RULE_SETS["quick"]
SPOTS = cells_of(Trial("", seed=3, rule_set=QUICK).fleet(0))


@pytest.fixture
def watching(player, tmp_path, monkeypatch):
    """Write ``bot.py``, do what a command that watches it does, and pause at the start."""
    monkeypatch.chdir(tmp_path)

    def watching(code, command="battleship --watch bot.py --seed 3 --rules quick"):
        Path("bot.py").write_text(code, encoding="utf-8")
        trial = watch.trial_of(parse_arguments(shlex.split(command), GAMES))
        player.controller("battleship").setup.bots.watch(trial)
        player.click("play_pause")
        player.press("Home")

    return watching


def quick(*body):
    return sweeper(*body, "return divmod(len(shots), 8)")


def state(player, row, col):
    return player[f"guess_{row}_{col}"].accessibleName().split()[-1]


def test_each_step_shows_the_shot_its_odds_its_grade_and_what_was_printed(player, watching):
    watching(quick("print('<b>after', len(shots))"))
    assert "Paused" in player.status
    assert player["printed"].toPlainText() == ""
    player.press("Right")
    assert state(player, 0, 0) == ("hit" if (0, 0) in SPOTS else "miss")
    assert state(player, 0, 1) == "untried"
    assert (
        player["guess_4_4"].accessibleDescription()
        == f"{odds([], QUICK.rules)[4][4]:.0%} chance of a ship"
    )
    assert player["lesson"].text().startswith("It aimed at (0, 0), which is A1, with a chance of")
    assert player["guess_panel"].canvas.marks.graded == ((0, 0), Grade.MISTAKE)
    player.click("replay_on", "show_odds")
    assert player["guess_4_4"].accessibleDescription() == ""
    assert player["printed"].toPlainText().splitlines()[1::2] == ["<b>after 0", "<b>after 1"]
    assert not player["guess_panel"].canvas.sea.ships
    player.click("show_ships")
    assert cells_of(player["guess_panel"].canvas.sea.ships) == SPOTS
    player.press("End")
    assert f"sank the fleet in {max(r * 8 + c for r, c in SPOTS) + 1} shots" in player.status
    assert float(player["wasted"].text()) > 10


def test_it_plays_on_by_itself_to_the_end_and_then_from_the_start(player, watching):
    watching(quick("assert len(shots) < 5"))
    player.click("speed_fast", "play_pause")
    player.qtbot.waitUntil(lambda: "AssertionError" in player.status, timeout=30_000)
    assert (player["replay_slider"].value(), player["play_pause"].accessibleName()) == (5, "Run")
    player.click("speed_slow")
    player.click("play_pause", wait=False)
    assert (player["replay_slider"].value(), player["play_pause"].accessibleName()) == (0, "Pause")


def test_saving_the_file_reloads_it_and_a_paused_watcher_keeps_her_place(player, watching):
    watching("print('so far')\nraise ValueError('Not yet.')")
    assert player.status.startswith("bot.py, line 2: ValueError: Not yet. Mend the file")
    assert "so far" in player["printed"].toPlainText()
    Path("bot.py").write_text(quick("print('first')"), encoding="utf-8")
    player.qtbot.waitUntil(lambda: "is hunting" in player.status, timeout=30_000)
    player.click("play_pause")
    player["replay_slider"].setValue(9)
    Path("bot.py").write_text(quick("print('the second')"), encoding="utf-8")
    player.qtbot.waitUntil(lambda: "second" in player["printed"].toPlainText(), timeout=30_000)
    player.settle()
    assert player["replay_slider"].value() == 9


@pytest.mark.parametrize(
    ("code", "options"),
    [
        (SHARED, "--series 3 --hider rim --rules quick"),
        (quick("while shots[9:] and shots[-1].hit: pass"), "--move-limit 0.2 --rules quick"),
    ],
)
def test_the_command_of_a_failure_shows_that_failure(player, watching, capfd, code, options):
    Path("bot.py").write_text(code, encoding="utf-8")
    assert main(["arena", "--shooter", "bot.py", *options.split()]) == 2
    story = capfd.readouterr().err
    shot, _, cause = story.splitlines()[0].partition(", shot ")[2].partition(": ")
    watching(code, story.partition("To watch it: recess ")[2].splitlines()[0])
    player.press("End")
    assert cause in player.status
    assert player["replay_slider"].value() == int(shot) - 1


def test_a_new_fleet_is_another_and_leaving_stops_a_bot_that_hangs(player, watching):
    watching(quick("assert len(shots) < 3"))
    player.click("show_ships")
    before = player["guess_panel"].canvas.sea.kinds
    player.click("new")
    assert player["guess_panel"].canvas.sea.kinds != before
    Path("bot.py").write_text(quick("open('stuck', 'w'); time.sleep(1000)"), encoding="utf-8")
    command = ["battleship", "--watch", "bot.py", "--move-limit", "1000"]
    player.controller("battleship").setup.bots.watch(
        watch.trial_of(parse_arguments(command, GAMES))
    )
    player.qtbot.waitUntil(Path("stuck").exists, timeout=30_000)
    player.click("back")  # Which waits until no thread has any work.


def test_the_page_is_whole_and_named_in_the_smallest_window(player, watching):
    shrink(player)
    watching(quick("print('wide ' * 99)"))
    for key in ("Right", "End"):
        player.press(key)
        assert layout_faults(player) == []
    controls = on_show(player.window, QAbstractButton, QSlider, QTextEdit)
    assert all(control.accessibleName() for control in controls)


def shows_its_end(text):
    end = text.textCursor()
    end.movePosition(QTextCursor.End)
    return text.viewport().rect().contains(text.cursorRect(end))


def test_a_traceback_stays_in_sight_at_any_size_unless_the_reader_scrolls_away(player, watching):
    watching(quick("print('wide ' * 99)", "assert len(shots) < 9"))
    player.press("End")
    printed = player["printed"]
    assert printed.toPlainText().endswith("AssertionError")
    for size in ((880, 480), (1600, 1000), (900, 700)):
        player.window.resize(*size)
        player.settle()
        assert shows_its_end(printed)
    printed.verticalScrollBar().triggerAction(QSlider.SliderToMinimum)
    shrink(player)
    assert printed.verticalScrollBar().value() == 0
    player.click("replay_back")
    assert shows_its_end(printed)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--watch lost.py", "no such file"),
        ("--watch commodore", "choose from random"),
        ("--watch admiral --rules salvo", "standard, quick or sea-battle"),
        ("--watch admiral --opponent hunter", "alone"),
        ("--hider rim", "for --watch"),
    ],
)
def test_what_cannot_be_watched_is_bad_usage(capsys, options, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["battleship", *options.split()])
    assert cause in capsys.readouterr().err


def test_showing_the_ships_leaves_twin_wrecks_as_they_were(player, watching):
    first, second = (s for s in Trial("", seed=3, rule_set=QUICK).fleet(0) if len(s) == 3)
    cells = [tuple(cell) for cell in (*second, *first)]
    watching(sweeper(f"return {cells}[len(shots)]"))
    player.press("End")
    hidden = dict(player["guess_panel"].canvas.sea.kinds)
    player.press("S")
    assert len(hidden) == 2
    assert hidden.items() < dict(player["guess_panel"].canvas.sea.kinds).items()


def test_a_teacher_is_not_told_to_mend_a_students_private_copy(player, watching):
    watching(quick("1 / 0"), "battleship --watch . --student bot.py")
    player.press("End")
    assert "ZeroDivisionError" in player.status
    assert "save" not in player.status.lower()
