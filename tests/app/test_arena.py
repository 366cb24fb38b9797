import json
import os
import re
import shlex
import signal
import statistics
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from app.cli import main
from app.commands.programs.typed_commands import quoted
from models.battleship.arena.scores import Scores, evenly_by_length
from models.battleship.arena.trial import Trial
from models.battleship.rules import cells_of

ROOT = Path(__file__).parents[2]
MANUAL = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)
LAYOUT = (files("assets") / "battleship/battleship_0.txt").read_text(encoding="utf-8")


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Run the arena in an empty folder, with one process unless more are asked for."""
    monkeypatch.chdir(tmp_path)

    def run(options):
        return main(["arena", "--jobs", "1", *shlex.split(options)]), *capfd.readouterr()

    return run


def result(run, options):
    status, out, err = run(options + " --json")
    assert status == 0, err
    return {key: value for key, value in json.loads(out).items() if key != "move_ms"}


def write_bot(*body, top="pass"):
    """Write ``bot.py``, whose ``aim`` starts on line 6 and ends by firing at random."""
    lines = ["import os, random, sys", "from models.battleship import Shooter", top]
    lines += ["class Bot(Shooter):", "    def aim(self):"]
    lines += [f"        {line}" for line in (*body, "return random.choice(self.untried())")]
    Path("bot.py").write_text("\n".join(lines), encoding="utf-8")


def test_the_ten_line_bot_of_the_manual_plays_well(run):
    assert len(MANUAL[0].splitlines()) == 10
    Path("my_bot.py").write_text(MANUAL[0], encoding="utf-8")
    assert 50 < result(run, "--shooter my_bot.py:Chequers --games 30")["mean"] < 68


def test_the_python_of_the_manual_prints_what_it_says(capsys):
    exec(MANUAL[-1], {})
    assert capsys.readouterr().out == MANUAL[-1].rpartition("# ")[2]


def test_the_function_of_the_manual_fires_at_random(run):
    Path("my_bot.py").write_text(MANUAL[1], encoding="utf-8")
    assert result(run, "--shooter my_bot.py --games 10")["mean"] > 90


def test_the_figures_agree_with_the_histogram(run):
    found = result(run, "--shooter hunter --games 21")
    games = [int(shots) for shots, count in found["histogram"].items() for _ in range(count)]
    assert found["games"] == len(games) == 21
    assert found["mean"] == pytest.approx(statistics.mean(games))
    assert found["stderr"] == pytest.approx(statistics.stdev(games) / 21**0.5)
    assert (found["min"], found["median"], found["max"]) == (games[0], games[10], games[20])


def test_move_times_are_given_as_a_mean_and_as_percentiles():
    scores = Scores()
    scores.add([n / 1000 for n in range(100, 0, -1)])
    assert (scores.mean_move_ms, scores.move_ms(0.99), scores.move_ms(1)) == (50.5, 99, 100)


def test_the_seed_alone_fixes_the_result_even_for_a_bot_with_globals(run):
    write_bot("skip.append(random.random())", "random.seed(sum(skip))", top="skip = []")
    options = "--shooter bot.py:Bot --games 13 --series 2"
    alone = result(run, f"{options} --jobs 1")
    assert result(run, f"{options} --jobs 3") == alone
    assert result(run, f"{options} --seed 1")["histogram"] != alone["histogram"]


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in program is a shell script")
def test_a_frozen_program_serves_its_own_bots(run, monkeypatch):
    write_bot("print('thinking')")
    usual = result(run, "--shooter bot.py --games 2")
    start = shlex.join([sys.executable, str(ROOT / "scripts/download/start.py")])
    program = Path("recess").absolute()
    program.write_text(f'#!/bin/sh\nexec {start} "$@"\n')
    program.chmod(0o700)
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    assert result(run, "--shooter bot.py --games 2") == usual


def test_a_plain_function_is_a_bot_even_beside_files_named_like_ours(run):
    Path("models.py").write_text("FIRST = 3", encoding="utf-8")
    Path("random.py").write_text("raise ImportError", encoding="utf-8")
    code = (
        "import models\ndef aim(shots):\n    return divmod((models.FIRST + len(shots)) % 100, 10)"
    )
    Path("bot.py").write_text(code, encoding="utf-8")
    last_hits = [
        max((r * 10 + c - 3) % 100 for r, c in cells_of(Trial("").fleet(n))) for n in (0, 1)
    ]
    assert result(run, "--shooter bot.py --games 2")["mean"] == statistics.mean(last_hits) + 1


@pytest.mark.parametrize(("rules", "cells"), [("quick", 64), ("sea-battle", 100)])
def test_a_function_can_ask_for_the_rules(run, rules, cells):
    code = "def aim(shots, rules):\n    print(len(rules.cells))\n    return rules.cells[len(shots)]"
    Path("bot.py").write_text(code, encoding="utf-8")
    status, out, err = run(f"--shooter bot.py --games 2 --jobs 1 --rules {rules} --json")
    assert (status, json.loads(out)["rules"], set(err.split())) == (0, rules, {str(cells)})


def test_two_shooters_are_compared_on_the_same_fleets(run):
    alone = [result(run, f"--shooter {name} --games 12")["mean"] for name in ("random", "captain")]
    both = result(run, "--shooter random --shooter captain --games 12")
    assert [each["mean"] for each in both["shooters"]] == alone
    assert both["differences"][0]["mean"] == pytest.approx(alone[1] - alone[0])
    assert "captain beats random by" in run("--shooter random --shooter captain --games 12")[1]
    assert "cannot tell hunter from hunter" in run("--shooter hunter --shooter hunter --games 3")[1]
    assert "One fleet cannot tell" in run("--shooter random --shooter captain --games 1")[1]


@pytest.mark.parametrize(
    ("code", "advised"),
    [
        ("def aim(): pass", True),
        ("class Bot(Shooter):\n    def aim(self, shots): pass", True),
        ("class Bot(Shooter):\n    def start(self): pass\n    def aim(self): pass", True),
        ("def aim(shots): return len()", False),
    ],
)
def test_a_bot_with_the_wrong_parameters_is_told_the_right_ones(run, code, advised):
    Path("bot.py").write_text(f"from models.battleship import Shooter\n{code}", encoding="utf-8")
    status, _, err = run("--shooter bot.py --games 1 --jobs 1")
    assert (status, "TypeError" in err, "`aim(self)`" in err) == (2, True, advised)


SHARED = """from models.battleship import Shooter
class Bot(Shooter):
    tried = []
    def aim(self):
        cell = next((cell for cell in self.rules.cells if cell not in self.tried), (0, 0))
        self.tried.append(cell)
        return cell
"""


@pytest.mark.parametrize("options", ["--games 1", "--games 64 --jobs 1", "--games 7 --jobs 2"])
def test_state_in_a_class_gets_one_verdict_for_any_count_of_games(run, options):
    Path("bot.py").write_text(SHARED, encoding="utf-8")
    status, _, err = run(f"--shooter bot.py {options}")
    assert status == 0
    assert "changes Bot.tried as it plays" in err


def test_state_that_spoils_a_series_is_named_and_fails_again(run):
    Path("my bot.py").write_text(SHARED, encoding="utf-8")
    status, _, err = run("--shooter 'my bot.py' --series 3")
    assert status == 2
    assert "State is shared between games: an earlier game had changed Bot.tried" in err
    assert '--watch "my bot.py" --series 2 --seed 0' in err
    assert run(err.partition("recess arena ")[2]) == (2, "", err)


def test_a_file_that_keeps_no_state_is_run_once_and_gets_no_warning(run):
    write_bot("choice(TABLE)", top="from random import choice; TABLE = [1]; print('loading')")
    assert run("--shooter bot.py --games 5 --jobs 1")[2] == "loading\n"


@pytest.mark.parametrize(
    ("method", "advice"),
    [
        ("def __init__(self, rng): pass", "`super().__init__(rng)`"),
        ("def __init__(self): pass", "`def __init__(self, rng):`"),
        ("def start(self, rules): pass", "`super().start(rules)`"),
        ("def observe(self, cell, hit, sunk): pass", "`super().observe(cell, hit, sunk)`"),
        ("def aim(self): self.untried()[0]", "without `return`"),
    ],
)
def test_the_usual_slips_are_named(run, method, advice):
    lines = ["from models.battleship import Shooter", "class Bot(Shooter):"]
    lines += ["    def aim(self): return self.rng.choice(self.untried())", f"    {method}"]
    Path("bot.py").write_text("\n".join(lines), encoding="utf-8")
    status, _, err = run("--shooter bot.py --games 2 --series 2")
    assert status == 2
    assert advice in err


def test_a_failure_shows_the_authors_frames_and_the_board(run):
    Path("tables.py").write_text("def look(n):\n    return [(2, 3), (9, 0)][n]", encoding="utf-8")
    write_bot("return tables.look(len(self.shots))", top="import tables")
    lines = run("--shooter bot.py")[2].splitlines()
    assert lines[:5] == [
        "bot.py failed in game 1, shot 3: tables.py, line 2: IndexError: list index out of range",
        '  File "bot.py", line 6, in aim',
        "    return tables.look(len(self.shots))",
        '  File "tables.py", line 2, in look',
        "    return [(2, 3), (9, 0)][n]",
    ]
    first, last = ("oX"[cell in cells_of(Trial("").fleet(0))] for cell in [(2, 3), (9, 0)])
    assert lines[8].split() == ["2", *"...", first, *"......"]
    assert lines[15].split() == ["9", f"[{last}]", *"........."]


@pytest.mark.parametrize(
    ("word", "platform", "typed"),
    [
        (r"C:\bots\ana.py:Bot", "win32", r"C:\bots\ana.py:Bot"),
        (r"my bots\R&D.py", "win32", r'"my bots\R&D.py"'),
        ("my fleets\\", "win32", r'"my fleets\\"'),
        ("%OS%.py", "win32", '""%"OS"%".py"'),
        ("Ana's bot.py", "linux", '"Ana\'s bot.py"'),
        ("$HOME.py", "linux", "'$HOME.py'"),
    ],
)
def test_a_name_is_quoted_for_the_shell_of_its_system(word, platform, typed):
    assert quoted(word, platform) == typed


def test_a_shooter_learns_only_within_a_series(run):
    options = "--shooter admiral --hider rim --games 20"
    first, *_, fifth = result(run, f"{options} --series 5")["series_means"]
    assert fifth < 30 < 40 < first
    assert result(run, options)["mean"] > 40


def test_what_a_bot_prints_stays_out_of_the_json(run):
    write_bot("print('aiming')", "os.write(1, b'raw')", top="print('loading')")
    status, out, err = run("--shooter bot.py:Bot --games 1 --json")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert all(word in err for word in ("loading", "aiming", "raw"))


def test_a_bot_can_import_its_neighbour(run):
    write_bot(top="import my_tables")
    Path("my_tables.py").write_text("", encoding="utf-8")
    assert result(run, "--shooter bot.py:Bot --games 1")["games"] == 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "bot.py, line 7: ZeroDivisionError"),
        ("sys.exit(0)", "bot.py, line 7: SystemExit"),
        ("raise ValueError('\\x1b[2J[red]')", "ValueError: \\x1b[2J[red]"),
        ("return self.shots[0].cell", "a repeated shot"),
        ("return (0, 10)", "(0, 10), which is off the board"),
        ("return (-1, 0)", "off the board"),
        ("return None", "returned None"),
        ("return (1.0, 2.0)", "whole numbers"),
        ("os._exit(0)", "ended its own process"),
    ],
)
def test_a_fault_is_reported_with_a_command_that_repeats_it(run, fault, cause):
    write_bot("if self.shots and self.rng.random() < 0.002:", f"    {fault}")
    status, out, err = run("--shooter bot.py:Bot --games 99 --series 3 --jobs 2 --json")
    assert (status, out) == (2, "")
    assert cause in err
    assert "Traceback" not in err
    assert run("--shooter bot.py:Bot --games 99 --series 3 --jobs 1")[2] == err
    command = err.partition("recess arena ")[2]
    assert "--seed 0" not in command
    status, _, again = run(command)
    assert status == 2
    assert re.sub(r"game \d+", "", again) == re.sub(r"game \d+", "", err)


@pytest.mark.parametrize(
    ("top", "name", "cause"),
    [
        ("pass", "commodore", "choose from random, hunter, captain, density, admiral"),
        ("pass", "lost.py:Bot", "lost.py: there is no such file"),
        (
            "class Odd(Shooter): aim = 1",
            "bot.py",
            "more than one bot; try bot.py:Odd or bot.py:Bot",
        ),
        ("pass", "bot.py:Boat", "no class called Boat; try bot.py:Bot"),
        ("class Odd: pass", "bot.py:Odd", "not a subclass of Shooter"),
        ("class Odd(Shooter): pass", "bot.py:Odd", "has no aim method"),
        ("def (", "bot.py:Bot", "bot.py, line 3: SyntaxError"),
        ("import no_such_module", "bot.py:Bot", "bot.py, line 3: ModuleNotFoundError"),
    ],
)
def test_a_bot_that_does_not_load_is_bad_input(run, top, name, cause):
    write_bot(top=top)
    status, out, err = run(f"--shooter {name}")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("option", ["--games 0", "--series -1", "--jobs many", "--move-limit 0"])
def test_a_count_must_be_at_least_one(run, option):
    with pytest.raises(SystemExit, match="2"):
        run(f"--shooter random {option}")


def test_a_folder_is_played_without_its_notes_and_its_name_stays_text(run):
    folder = Path("[bold]:smile:" if sys.platform != "win32" else "[bold]")
    folder.mkdir()
    (folder / "one.txt").write_text(LAYOUT, encoding="utf-8")
    for name in ("README.md", "readme.txt", ".hidden", "Thumbs.db"):
        (folder / name).write_text("Not a layout", encoding="utf-8")
    status, out, _ = run(f"--shooter admiral --hider {folder} --games 4 --series 4")
    assert status == 0
    assert f"admiral against {folder}" in out
    assert re.search(r"Through a series .*, 17\.0", out)
    assert re.search(r"15-19 +\d +[█#]", out)


def test_every_layout_of_a_folder_gets_its_turn(run):
    write_bot("pass", top="Shooter.finish = lambda self, ships: print(ships)")
    folder = shlex.quote(str(files("assets") / "battleship"))
    _, _, err = run(f"--shooter bot.py:Bot --hider {folder} --games 20 --seed 7 --jobs 1")
    assert len(set(err.splitlines())) == 20


def test_a_folder_that_cannot_be_played_is_bad_input(run):
    def complaint():
        status, out, err = run("--shooter random --hider mine")
        assert (status, out) == (2, "")
        return err

    assert "choose from uniform, rim, admiral" in complaint()
    Path("mine").mkdir()
    assert "no layout files" in complaint()
    spots = ["1,0,1,0,1,0,1,0,1,0", "0,1,0,1,0,1,0,1,0,1"] * 2
    rows = [*spots[:3], "0,1,0,1,0,0,0,0,0,0", *["0,0,0,0,0,0,0,0,0,0"] * 6]
    Path("mine/dots.txt").write_text("\n".join(rows), encoding="utf-8")
    assert "dots.txt: its spots do not make straight ships" in complaint()
    Path("mine/dots.txt").write_text("0,1", encoding="utf-8")
    assert "dots.txt" in complaint()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_a_bot_that_hangs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_bot("os.write(2, b'stuck\\n')", "while True: pass")
    command = [sys.executable, "-m", "app", "arena", "--shooter", f"{tmp_path}/bot.py:Bot"]
    with subprocess.Popen(
        [*command, "--jobs", "1"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),  # noqa: PLW1509
    ) as process:
        assert process.stderr.readline() == "stuck\n"
        process.send_signal(signal.SIGINT)
        # The worker shares this pipe, so it closes only when the worker too has ended.
        err = process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert "--games 1 --seed 0" in err
    assert "Traceback" not in err


def test_the_coach_adds_the_shots_wasted_in_a_game(run):
    options = "--shooter hunter --rules quick --games 12"
    plain, coached = result(run, options), result(run, f"{options} --coach")
    assert coached == plain | {"wasted": pytest.approx(42.6 - 28.7, abs=4), "graded": 12}
    assert re.search(r"Shots wasted +\d+\.\d a game", run(f"{options} --coach")[1])


def test_a_long_trial_is_graded_on_games_of_every_length():
    assert evenly_by_length([50, 10, 40, 20, 60, 30], 2) == [3, 0]
    assert sorted(evenly_by_length([50, 10, 40], 5)) == [0, 1, 2]
