import json
import os
import shlex
import subprocess
import sys

import platformdirs
import pytest

from app.cli import main
from app.commands.arguments import parse_arguments
from app.desktop import data_folder
from app.games import GAMES
from app.version import VERSION
from tests.controllers.journeys import CLEAN, INPUTS, NAMES


@pytest.fixture
def recess(capsys):
    def run(*args):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


def process(*args, text=b"", **environment):
    command = [sys.executable, "-X", "importtime", "-m", "app", *map(str, args)]
    done = subprocess.run(
        command, input=text, capture_output=True, env=os.environ | environment, check=False
    )
    assert b"Traceback" not in done.stderr
    assert b"PyQt5" not in done.stderr, "a command that opens no window must not import Qt"
    return done.returncode, done.stdout.decode()


def test_the_home_screen_loads_no_game():
    script = (
        "import sys; from app.desktop import *; from app.games import GAMES;"
        "qt = start_qt(); shell = Shell(GAMES, data_folder()); shell.window.show()\n"
        f"while not all(f'views.{{name}}.cover' in sys.modules for name in {list(NAMES)}):\n"
        "    qt.processEvents()\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script]
    loaded = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout
    for name in NAMES:
        assert f"views.{name}.cover".encode() in loaded
        assert f"controllers.{name}".encode() not in loaded
        assert f"models.{name}.game".encode() not in loaded
    assert b"level_set" not in loaded


def test_the_first_frame_waits_for_no_slow_module():
    script = (
        "import sys; from app.desktop import *; from app.games import GAMES;"
        "qt = start_qt(); Shell(GAMES, data_folder()); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script]
    loaded = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.split()
    assert b"views.pages.home" in loaded
    assert not {b"dataclasses", b"hashlib", b"subprocess", b"chardet"} & set(loaded)


def test_help_and_version_work(recess):
    assert recess("--version") == (0, f"recess {VERSION}\n", "")
    status, text = process("--help")
    assert status == 0
    assert all(word in text for word in (*NAMES, "check", "solve", "generate", "arena", "open"))


@pytest.mark.parametrize("game", NAMES)
def test_check_prints_the_clean_form_warns_or_refuses(recess, game):
    clean = CLEAN[game].read_text(encoding="utf-8")
    for file in (INPUTS / game).glob("*/*"):
        if file.parent.name in ("guesses", "lists"):  # Each has its own verdict, and test.
            continue
        status, out, err = recess("check", game, file)
        if file.parent.name == "same":
            assert (status, out) == (0, clean)
            assert all("this is not UTF-8" in warning for warning in err.splitlines())
        else:
            assert (status, file.name in err) == (2 if file.parent.name == "refused" else 0, True)


@pytest.mark.parametrize("game", NAMES)
def test_a_file_of_another_game_is_called_that(recess, game):
    for other in set(NAMES) - {game}:
        for command in (("check", game), (game,)):
            status, _, err = recess(*command, CLEAN[other])
            assert (status, f"is a {other.title()}" in err) == (2, True)


def test_a_missing_file_is_bad_input_and_its_name_stays_text(recess):
    for command in (("check", "rush"), ("solve", "rush"), ("rush", "--text"), ("backpack",)):
        status, _, err = recess(*command, "[red]no\x1b[2J.txt")
        assert (status, "[red]no" in err, "\x1b" in err) == (2, True, False)


def test_any_locale_gives_the_same_bytes():
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert process("check", "rush", CLEAN["rush"], **ascii_only) == (
        0,
        CLEAN["rush"].read_text(encoding="utf-8"),
    )


def test_a_solved_route_wins_when_typed_into_the_text_game():
    answer = json.loads(process("solve", "rush", CLEAN["rush"], "--json")[1])
    assert answer["par"] == 10
    route = "\n".join(answer["commands"]).encode()
    status, text = process("rush", CLEAN["rush"], "--text", text=route)
    assert (status, "You win" in text) == (0, True)


def test_packs_replace_the_travellers(recess):
    assert json.loads(recess("solve", "backpack", CLEAN["backpack"], "--json")[1])["value"] == 356
    answer = json.loads(recess("solve", "backpack", CLEAN["backpack"], "--json", "--packs", "3")[1])
    assert (answer["value"], len(answer["packs"])) == (189, 1)


def test_no_solution_exits_with_1(recess):
    status, out, _ = recess("solve", "rush", INPUTS / "rush/warned/no-eraser.txt", "--json")
    assert (status, json.loads(out)["solvable"]) == (1, False)


@pytest.mark.parametrize("game", NAMES)
def test_a_seed_fixes_a_generated_file_which_is_clean(recess, game, tmp_path):
    _, level = process("generate", game, "--level", "hard", "--seed", 4)
    assert recess("generate", game, "--level", "hard", "--seed", 4) == (0, level, "")
    assert recess("generate", game, "--level", "hard", "--seed", 5)[1] != level
    (tmp_path / "level").write_text(level, encoding="utf-8")
    assert recess("check", game, tmp_path / "level") == (0, level, "")


def test_an_opponent_implies_fleet_and_is_an_error_in_classic(recess):
    assert parse_arguments(["battleship", "--opponent", "admiral"], GAMES).mode == "fleet"
    assert parse_arguments(["battleship", "--opponent", "random"], GAMES).mode is None
    assert recess("battleship", "--opponent", "admiral", "--mode", "classic")[0] == 2


@pytest.mark.parametrize(
    "args",
    [
        ("open", "RECESS1-AAAA"),
        ("backpack", "--packs", "nan"),
        ("solve", "backpack", "x", "--time-limit", "inf"),
        ("generate", "chess"),
    ],
)
def test_bad_usage_exits_with_2(recess, args):
    status, out, err = recess(*args)
    assert (status, out, bool(err)) == (2, "", True)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux only")
def test_without_a_display_there_is_a_message_and_no_abort():
    assert process(DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="") == (2, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Linux only")
def test_the_launcher_entry_is_added_and_removed(recess, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert recess("launcher")[0] == 0
    assert f'Exec="{sys.executable}"' in (tmp_path / "applications/recess.desktop").read_text()
    assert len(list(tmp_path.rglob("recess.*"))) == 2
    recess("launcher", "--remove")
    assert list(tmp_path.rglob("recess.*")) == []


def test_the_data_folder_is_the_one_that_platformdirs_names(tmp_path, monkeypatch):
    monkeypatch.delenv("RECESS_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".local/share/recess").mkdir(parents=True)
    for chosen in ("", str(tmp_path / "elsewhere")):
        monkeypatch.setenv("XDG_DATA_HOME", chosen)
        assert data_folder() == platformdirs.user_data_path("recess", appauthor=False)


def shell(line, **environment):
    recess = shlex.join([sys.executable, "-m", "app"])
    command = ["bash", "-o", "pipefail", "-c", line.replace("recess", recess)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@posix
@pytest.mark.parametrize(
    "line",
    [
        "recess rush --text <&-",
        "recess rush $MAP --text <&- >&-",
        "recess check rush $MAP >&-",
        "recess solve backpack $LIST >&- 2>&-",
        "recess arena --shooter random --games 2 <&- >&-",
        "recess --help >&-",
        "recess solve backpack $LIST | true",
        "recess arena --shooter random --games 2 | true",
    ],
)
def test_a_closed_stream_is_no_fault(line):
    done = shell(line, MAP=str(CLEAN["rush"]), LIST=str(CLEAN["backpack"]))
    assert (done.returncode, done.stderr) == (0, b"")


@posix
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "latin-1"])
def test_a_route_with_an_accent_is_piped_into_the_text_game_in_any_locale(tmp_path, encoding):
    text = "1 MTH132 R2:clé clé pencil paper\n2 CSE231 eraser cheatsheet\n"
    (file := tmp_path / "map.txt").write_text(text, encoding="utf-8")
    line = "recess solve rush $MAP | recess rush $MAP --text"
    assert b"You win" in shell(line, MAP=str(file), PYTHONIOENCODING=encoding).stdout
