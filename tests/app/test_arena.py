import json
import multiprocessing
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
from models.battleship.arena.scores import Scores

ROOT = Path(__file__).parents[2]
MANUAL = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)
LAYOUT = (files("assets") / "battleship/battleship_0.txt").read_text(encoding="utf-8")


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Run the arena in an empty folder, and give its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(options):
        return main(["arena", *shlex.split(options)]), *capfd.readouterr()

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
    exec(MANUAL[1], {})
    assert capsys.readouterr().out == MANUAL[1].rpartition("# ")[2]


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


def test_spawned_workers_play_the_same_games_as_forked_ones(run, monkeypatch):
    write_bot("print('thinking')")
    usual = result(run, "--shooter bot.py:Bot --games 4 --jobs 2")
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    assert result(run, "--shooter bot.py:Bot --games 4 --jobs 2") == usual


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
        ("pass", "bot.py", "try bot.py:Bot"),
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


@pytest.mark.parametrize("option", ["--games 0", "--series -1", "--jobs many"])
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
