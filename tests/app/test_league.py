import csv
import json
import random
import re
import shlex
import socket
import statistics
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from app.cli import main
from models.battleship.arena.ranking import Difference, ranks
from models.battleship.arena.trial import Trial
from models.battleship.rules import cells_of
from models.classroom import limits
from models.classroom.host.libraries import how_to_get
from tests.app.test_arena import MANUAL
from tests.models.classroom import downloads

GAMES = 6
OPTIONS = f"--games {GAMES} --move-limit 0.2 --seed 0"


def sweeper(*body):
    """A bot that does these lines, from line 3 on, and then fires at the next cell."""
    lines = [*body, "return divmod(len(shots), 10)"]
    return "import gc, os, sys, time\ndef aim(shots):\n" + "".join(f"    {n}\n" for n in lines)


CLASS = {
    "good.py": MANUAL[0],
    "plain.py": sweeper(),
    "slow.py": sweeper("if not shots: time.sleep(0.01)"),
    "chatty.py": sweeper("print('{' * 500); os.write(1, b'[1]\\n'); os.write(2, b'x')"),
    "helped.py": "from tables import CELLS\ndef aim(shots): return CELLS[len(shots)]",
    "tables.py": "CELLS = [divmod(n, 10) for n in range(100)]",
    "hanging.py": sweeper("while len(shots) == 2: pass"),
    "crashing.py": sweeper("1 / (len(shots) - 4)"),
    "exiting.py": sweeper("sys.exit()"),
    "dying.py": sweeper("os._exit(0)"),
    "peeking.py": sweeper("sys._getframe(1).f_locals['fleet']"),
    "asking.py": "input('Your name? ')",
    "unparsable.py": "def aim(shots)\n    return 0, 0",
    "=1+1.py": sweeper("raise ValueError('\\x1b[2J\\n[red]')"),
    "notes.txt": "Not a bot",
}


def folder_of(folder, bots):
    folder.mkdir(exist_ok=True)
    for name, code in bots.items():
        (folder / name).write_text(code, encoding="utf-8")
    return folder


def league(folder, options):
    with redirect_stdout(StringIO()) as out:
        assert main(["league", str(folder), *options.split()]) == 0
    return out.getvalue()


def rows(folder, options):
    return {bot["name"]: bot for bot in json.loads(league(folder, f"{options} --json"))["bots"]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return folder_of(tmp_path_factory.mktemp("class"), CLASS)


@pytest.fixture(scope="module")
def table(folder):
    return rows(folder, OPTIONS)


def test_every_bot_gets_a_row_best_first_and_the_folder_is_left_as_it_was(folder, table):
    assert table.keys() == CLASS.keys() - {"tables.py", "notes.txt"}
    means = [bot["mean"] for bot in table.values()]
    assert means == sorted(means)
    assert table["good.py"]["rank"] == 1
    assert {path.name for path in folder.iterdir()} == CLASS.keys()


def test_bots_that_play_alike_meet_the_same_fleets_and_share_a_rank(table):
    shots = [max(r * 10 + c for r, c in cells_of(Trial("").fleet(n))) + 1 for n in range(GAMES)]
    for name in ("plain.py", "slow.py", "chatty.py", "helped.py"):
        bot = table[name]
        assert bot["mean"] == pytest.approx(statistics.mean(shots))
        assert bot["stderr"] == pytest.approx(statistics.stdev(shots) / GAMES**0.5)
        assert (bot["rank"], bot["faults"], bot["fault"]) == (table["plain.py"]["rank"], 0, None)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("hanging.py", "shot 3: hanging.py, line 3: it took longer than the limit of 0.2 s"),
        ("crashing.py", "shot 5: crashing.py, line 3: ZeroDivisionError"),
        ("exiting.py", "SystemExit"),
        ("dying.py", "ended its own process"),
        ("peeking.py", "peeking.py, line 3: KeyError"),
        ("asking.py", "asking.py, line 1: EOFError"),
        ("unparsable.py", "unparsable.py, line 1: SyntaxError"),
    ],
)
def test_a_faulty_game_counts_as_a_shot_at_every_cell(table, name, fault):
    bot = table[name]
    assert (bot["mean"], bot["faults"], bot["retired"]) == (100, GAMES, name == "hanging.py")
    assert fault in bot["fault"]
    assert bot["watch"].startswith("recess battleship --watch ")


def test_the_mark_book_has_the_same_table_for_any_jobs_and_its_names_stay_text(folder, table):
    text = league(folder, f"{OPTIONS} --jobs 1 --csv")
    marks = list(csv.DictReader(StringIO(text)))
    assert [row["name"] for row in marks] == [name.replace("=", "'=") for name in table]
    for row, bot in zip(marks, table.values(), strict=True):
        assert (int(row["rank"]), int(row["faults"])) == (bot["rank"], bot["faults"])
        assert float(row["mean"]) == round(bot["mean"], 3)
    assert "\x1b" not in text
    assert len(text.splitlines()) == len(table) + 1


def test_one_bad_game_spoils_no_other_and_its_command_fails_again(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    folder_of(
        Path("year 9"),
        {"[bold]a.py": sweeper("if len(shots) == 45 and shots[44].hit: os._exit(0)")},
    )
    spoilt = [n for n in range(20) if (4, 4) in cells_of(Trial("", seed=1).fleet(n))]
    assert rows("year 9", "--games 20 --seed 1")["[bold]a.py"]["faults"] == len(spoilt) > 0
    text = league("year 9", "--games 20 --seed 1")
    assert f"[bold]a.py failed in game {spoilt[0] + 1}, shot 46" in text
    assert text.index("(admiral)") < text.index("(hunter)") < text.rindex("[bold]a.py")
    command = text.partition("To play it again: recess ")[2].splitlines()[0]
    assert main(shlex.split(command)) == 2
    assert "shot 46: it ended its own process" in capfd.readouterr().err


def test_no_fleet_is_anywhere_in_the_bots_process(tmp_path):
    search = (
        "ships = [o for o in gc.get_objects() if isinstance(o, (tuple, list)) and len(o) == 5"
        " and all(isinstance(s, (tuple, list)) for s in o) and sum(map(len, o)) == 17]"
    )
    bot = sweeper("if not shots:", f"    {search}", "    assert not ships, ships")
    assert rows(folder_of(tmp_path, {"a.py": bot}), "--games 2")["a.py"]["fault"] is None


@pytest.mark.parametrize("ending", ["pass", "os._exit(0)", "1 / 0", "time.sleep(60)"])
def test_the_children_of_a_bot_end_with_it(tmp_path, ending):
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = (
            f"import socket, time; line = socket.create_connection({server.getsockname()}); "
            "print(flush=True); time.sleep(60)"
        )
        start = (
            "import subprocess, sys\n"
            f"subprocess.Popen([sys.executable, '-c', {child!r}], stdout=-1).stdout.readline()\n"
        )
        league(
            folder_of(tmp_path, {"a.py": start + sweeper(ending)}),
            "--games 1 --move-limit 0.2 --trust",
        )
        with server.accept()[0] as line:
            line.settimeout(30)
            try:
                assert line.recv(1) == b""
            except ConnectionResetError:  # How Windows tells of the same end.
                assert sys.platform == "win32"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_a_forked_copy_of_a_bot_fires_no_shots(tmp_path, table):
    bots = {"a.py": sweeper("if len(shots) == 3 and not os.fork(): return (0, 0)")}
    assert (
        rows(folder_of(tmp_path, bots), f"{OPTIONS} --trust")["a.py"]["mean"]
        == table["plain.py"]["mean"]
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the cap may not be kept")
def test_memory_is_capped(tmp_path):
    bots = {"a.py": sweeper("bytes(2 << 30)  # Never touched, so it costs nothing if granted.")}
    assert "more than 1024 MB" in rows(folder_of(tmp_path, bots), "--games 1")["a.py"]["fault"]


def test_loading_has_a_limit_too_even_for_a_bot_stuck_outside_python(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LEAST_LOADING", 0.8)
    bots = {"a.py": "while True: pass", "b.py": sweeper("sum(range(10**11))")}
    found = rows(folder_of(tmp_path, bots), "--games 1 --move-limit 0.2")
    assert found["a.py"]["fault"] == "a.py, line 1: it took longer than the limit of 0.8 s"
    assert "b.py, line 3: it took longer than the limit of 0.2 s" in found["b.py"]["fault"]


@pytest.mark.parametrize(
    ("name", "cause"), [("lost", "no such folder or zip"), (".", "no .py files")]
)
def test_a_folder_with_no_bots_is_bad_input(tmp_path, capsys, name, cause):
    assert main(["league", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("games", "critical"), [(5, 2.776), (11, 2.228), (121, 1.980)])
def test_a_difference_is_clear_where_students_table_says(games, critical):
    assert Difference(critical * 1.01, 1, games).is_clear()
    assert not Difference(critical * 0.99, 1, games).is_clear()


def test_equal_bots_share_a_rank_and_a_worse_one_does_not():
    rng = random.Random(1)
    games = [[round(rng.gauss(mean, 9)) for _ in range(400)] for mean in [50] * 6 + [55, 70]]
    assert ranks(sorted(games, key=sum)) == [1] * 6 + [7, 8]
    assert ranks([[20], [90]]) == [1, 1]


@pytest.mark.parametrize("games", [2, 3])
def test_few_games_seldom_part_a_class_of_equal_bots(games):
    rng = random.Random(1)
    classes = (
        [[round(rng.gauss(55, 9)) for _ in range(games)] for _ in range(20)] for _ in range(100)
    )
    assert sum(max(ranks(sorted(bots, key=sum))) > 1 for bots in classes) <= 5


def test_a_gap_that_never_varies_is_clear_only_after_enough_games():
    assert [Difference.between([51] * n, [50] * n).is_clear() for n in (5, 6)] == [False, True]
    assert not Difference.between([50] * 99, [50] * 99).is_clear()


@pytest.mark.parametrize("games", [1, 3])
def test_bots_that_never_sank_a_fleet_come_last_however_few_the_games(tmp_path, games):
    names = ("good.py", "plain.py", "crashing.py", "unparsable.py")
    found = rows(
        folder_of(tmp_path, {name: CLASS[name] for name in names}), f"--games {games} --seed 0"
    )
    assert [found[name]["rank"] for name in names] == [1, 1, 3, 3]


def test_nobody_is_first_if_no_bot_sank_a_fleet(tmp_path):
    bots = {name: CLASS[name] for name in ("crashing.py", "unparsable.py")}
    text = league(folder_of(tmp_path, bots), "--games 1")
    assert re.search(r" 2 +crashing.py +100.00 +- .* never sank a fleet", text)
    assert re.search(r" 2 +unparsable.py +100.00 +- .* does not load", text)


def test_every_kind_of_messy_submission_gets_the_mark_of_its_own_bot(tmp_path, capsys):
    files = {
        k: v for k, v in downloads.LAYOUTS["canvas"].items() if re.search(r"_7(0\d|1[01])_", k)
    }
    downloads.write(tmp_path, {"all.zip": downloads.zipped(files | {"zoe_799_9999_a.pdf": ""})})
    marks = list(csv.DictReader(StringIO(league(tmp_path / "all.zip", "--games 3 --csv"))))
    *marked, zoe = marks
    trial = Trial("", seed=int(zoe["seed"]))
    fleets = [[r * 10 + c for r, c in cells_of(trial.fleet(game))] for game in range(3)]
    assert len(marked) == 12
    for row in marked:
        start = int(row["id"]) - 700
        shots = statistics.mean(max((cell - start) % 100 for cell in each) + 1 for each in fleets)
        assert (float(row["mean"]), row["fault"]) == (round(shots, 3), "")
        assert row["name"] == downloads.user(downloads.NAMES[start])
        assert row["late"] == ("no" if start % 4 else "yes")
    assert (zoe["rank"], zoe["mean"], "No Python file" in zoe["note"]) == ("", "", True)
    assert "_report.pdf" in capsys.readouterr().err


def test_each_league_draws_a_seed_of_its_own_and_prints_it(tmp_path):
    folder_of(tmp_path, {"a.py": ""})
    assert len({re.search(r"seed (\d+)", league(tmp_path, "--games 1"))[1] for _ in "ab"}) == 2


def test_a_row_says_what_it_takes_from_us_and_a_fault_what_to_do(tmp_path):
    bots = {
        "a.py": "import models.battleship as mb\n" + sweeper("mb.odds"),
        "b.py": "from models.battleship.bots.hunter import Hunter\nclass Mine(Hunter): pass",
        "c.py": "from models.battleship import *\n" + sweeper("chances = 'odds'  # new_shooter"),
        "d.py": "import no_such_library\n" + sweeper(),
    }
    found = rows(folder_of(tmp_path, bots), "--games 1")
    assert [found[name]["uses"] for name in bots] == [["odds"], ["shooters"], [], []]
    text = league(folder_of(tmp_path / "one", {"d.py": bots["d.py"]}), "--games 1")
    assert "no_such_library.py is your own file" in text and "install" not in text
    assert re.search(rf"{re.escape(sys.executable)}.* scikit-learn", how_to_get("sklearn"))


def test_a_bot_in_a_package_finds_its_helper_and_its_data_as_it_did_at_home(tmp_path):
    top = "from .near import A\nfrom src.near import A\nopen('data/t.txt'); open('Data\\\\T.TXT')"
    files = {"src/bot.py": downloads.bot("A", top), "src/near.py": "A = 1", "data/t.txt": ""}
    downloads.write(tmp_path, {"ana.zip": downloads.zipped(files), "ben.pdf": "", "cleo/x.pdf": ""})
    assert rows(tmp_path, "--games 2")["ana"]["fault"] is None


@pytest.mark.parametrize("reply", ["0 1", "100 1", "-1 1", '[[0], 0, "", null]'])
def test_the_referee_checks_a_shot_that_the_host_has_not(tmp_path, reply):
    forging = f"sys.modules['models.classroom.protocol'].SHORT_REPLY = b'{reply}%.0a%.0a\\n'"
    bot = rows(folder_of(tmp_path, {"forging.py": sweeper(forging)}), OPTIONS)["forging.py"]
    assert (bot["faults"], bot["mean"]) == (GAMES, 100)


def test_files_that_every_student_has_are_told_in_one_line(tmp_path):
    files = {f"task-{name}/README.md": "Task" for name in ("ana", "ben", "cleo", "dev")}
    files |= {file.replace("README.md", "bot.py"): sweeper(f"# {file}") for file in files}
    printed = league(downloads.write(tmp_path, files | {"task-ben/plan.md": "Mine"}), OPTIONS)
    assert printed.splitlines()[1:4] == ["  README.md, of 4 students", "  task-ben/plan.md", ""]
