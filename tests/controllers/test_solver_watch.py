from pathlib import Path

import pytest

from app.commands.arguments import parse_arguments
from app.commands.programs.watch import solver_of
from tests.app.test_solvers import MANUAL, ROUTE
from tests.controllers.solvers import LEVELS
from tests.views.whole import layout_faults, shrink


@pytest.fixture
def watching(player, tmp_path, monkeypatch):
    """Write ``solver.py`` and a level, and do what a command that watches it does."""
    monkeypatch.chdir(tmp_path)

    def watching(game, code, options="level.txt --watch solver.py"):
        Path("solver.py").write_text(code, encoding="utf-8")
        Path("level.txt").write_text(LEVELS[game], encoding="utf-8")
        args = parse_arguments([game, *options.split()], player.games)
        player.shell.opener.watch_solver(player.spec(game), solver_of(player.spec(game), args))
        player.settle()

    return watching


@pytest.mark.parametrize("game", LEVELS)
def test_an_answer_is_played_beside_the_best_and_is_not_saved(player, watching, game):
    shrink(player)
    watching(game, MANUAL[game] + "print('<b>loaded')")
    assert player.status.startswith("Solved")
    assert player["printed"].toPlainText() == "<b>loaded"
    player.press("Home")
    opening = player["solver_progress"].text()
    player.press("End")
    assert player["solver_progress"].text() != opening
    alike = player["solver_progress"].text() == player["best_progress"].text()
    assert alike == ("as well as can be" in player.status) == (game != "backpack")
    assert layout_faults(player) == []
    assert player.shell.store.entries() == []


def test_the_first_illegal_step_is_shown_and_saving_runs_it_again(player, watching):
    watching("rush", "def solve(level): return ['P pencil', 'R', 'L']")
    assert "step 2 is not legal: That door is locked" in player.status
    player.press("Home")
    assert "not legal" not in player["solver_progress"].text()
    player.press("Right")
    assert "step 2 is not legal" in player["solver_progress"].text()
    Path("solver.py").write_text(f"def solve(level): return {ROUTE}", encoding="utf-8")
    player.qtbot.waitUntil(lambda: "as well as can be" in player.status, timeout=30_000)


def test_a_students_solver_is_watched_confined_on_the_leagues_levels(player, watching):
    Path("class").mkdir()
    dummy = str(Path("level.txt").absolute())
    code = f"def solve(level):\n    print(len(level.items))\n    open({dummy!r})"
    Path("class/ana.py").write_text(code, encoding="utf-8")
    watching("backpack", "", "--watch class --student ana.py --seed 1 --level 2")
    assert "ana.py, line 3: it may not read" in player.status
    assert player["printed"].toPlainText().startswith("6\n")
    player.click("next_level")
    assert player["printed"].toPlainText().startswith("8\n")


def test_leaving_stops_a_solver_that_hangs(player, watching):
    watching("rush", MANUAL["rush"], "level.txt --watch solver.py --move-limit 1000")
    hang = "import time\ndef solve(level): open('stuck', 'w'); time.sleep(1000)"
    Path("solver.py").write_text(hang, encoding="utf-8")
    player.qtbot.waitUntil(Path("stuck").exists, timeout=30_000)
    player.click("back")  # Which waits until no thread has any work.
    assert not player.sees("solver_progress")


@pytest.mark.parametrize("game", LEVELS)
def test_a_dropped_solver_is_watched_in_the_puzzle_that_is_chosen(
    player, tmp_path, monkeypatch, game
):
    monkeypatch.setattr("views.dialogs.ask_to_run", lambda _, __, names: names.index(game.title()))
    (tmp_path / "mine.py").write_text(MANUAL[game], encoding="utf-8")
    player.open(tmp_path / "mine.py")
    assert player.status.startswith("Solved")


@pytest.mark.parametrize(
    ("code", "first"),
    [
        ("def solve(level): pass", "Rush"),
        ("def solve(board): pass\ndef aim(shots): pass", "Watch it"),
        ("", "Watch it"),
    ],
)
def test_a_dropped_file_is_offered_for_what_it_is_and_not_run_unasked(
    player, tmp_path, monkeypatch, code, first
):
    offered = []
    monkeypatch.setattr("views.dialogs.ask_to_run", lambda _, __, names: offered.append(names[0]))
    ran = tmp_path / "ran"
    (tmp_path / "mine.py").write_text(f"open({str(ran)!r}, 'w')\n{code}", encoding="utf-8")
    player.open(tmp_path / "mine.py")
    assert (offered, ran.exists(), player.sees("play_rush")) == ([first], False, True)


@pytest.mark.parametrize(("level", "last"), [(1, "3"), (12, "more things")])
def test_a_packing_lists_its_things_or_says_how_many_are_left_out(
    player, watching, monkeypatch, level, last
):
    shrink(player)
    watching("backpack", MANUAL["backpack"], f"--watch solver.py --seed 1 --level {level}")
    player.press("End")
    written = []
    monkeypatch.setattr("views.backpack.checklist.draw_text", lambda *a: written.append(a[2]))
    player["best_progress"].parent().grab()
    assert any(text.endswith(last) for text in written)
    assert any(text.endswith(" kg") for text in written)
