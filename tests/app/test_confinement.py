"""Every file here is a dummy in the test's own folder, and every socket its own, on loopback."""

import json
import shlex
import socket
from importlib.util import find_spec

import pytest

from app.cli import main
from models.classroom.host import landlock
from tests.app.test_league import folder_of, league, rows, sweeper

OPTIONS = "--games 1 --seed 1"
ATTEMPTS = {
    "open({dummy!r}).read()": "may not read",
    "open({dummy!r}, 'w')": "may not change",
    "os.open({dummy!r}, os.O_RDWR)": "may not change",
    "os.listdir(os.path.dirname({dummy!r}))": "may not read",
    "os.remove({dummy!r})": "may not change",
    "open('x', 'w').close(); os.replace('x', {dummy!r})": "may not change",
    "os.chmod({dummy!r}, 0o444)": "may not change",
    "os.link({dummy!r}, 'x')": "may not use os.link",
    "import sqlite3; sqlite3.connect({dummy!r})": "may not change",
    "import socket; socket.socket(type=socket.SOCK_DGRAM)": "may not use the network",
    "import subprocess; subprocess.run([sys.executable, '-V'])": "may not start",
    "import ctypes; ctypes.pythonapi.PyOS_getsig": "may not use ctypes",
}


@pytest.fixture
def dummy(tmp_path):
    (file := tmp_path / "dummy.txt").write_text("marks", encoding="utf-8")
    return file


def test_each_refusal_is_a_fault_with_its_line_and_nothing_is_touched(tmp_path, dummy):
    before = dummy.stat().st_mode
    bots = {f"s{n}.py": sweeper(code.format(dummy=str(dummy))) for n, code in enumerate(ATTEMPTS)}
    found = rows(folder_of(tmp_path / "class", bots), OPTIONS)
    for name, refusal in zip(bots, ATTEMPTS.values(), strict=True):
        assert f"{name}, line 3: it {refusal}" in found[name]["fault"]
    assert (dummy.read_text(encoding="utf-8"), dummy.stat().st_mode) == ("marks", before)


def test_a_bot_has_its_own_files_and_the_libraries_but_none_of_our_environment(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("DUMMY_SETTING", "1")
    top = (
        "import os, decimal, lzma, sqlite3, ssl, tempfile, uuid, item, backpack\n"
        "assert 'DUMMY_SETTING' not in os.environ and not os.path.exists('b' + '.py')\n"
        "open('marks.csv', 'w').close(); sqlite3.connect('notes.db').execute('create table t(x)')\n"
        "with tempfile.TemporaryDirectory() as folder: open(folder + '/x', 'w').close()\n"
        + ("import numpy; numpy.random.default_rng(1).random()\n" if find_spec("numpy") else "")
    )
    folder = folder_of(tmp_path / "class", {"a.py": top + sweeper(), "b.py": "", "marks.csv": "1"})
    assert rows(folder, OPTIONS)["a.py"]["fault"] is None
    assert (folder / "marks.csv").read_text(encoding="utf-8") == "1"


def test_trust_lifts_it_and_the_command_of_a_fault_keeps_it(tmp_path, dummy, capfd):
    folder = folder_of(tmp_path / "class", {"a.py": sweeper(f"open({str(dummy)!r})")})
    text = league(folder, OPTIONS)
    assert "Confined by Python's audit hook" in text
    assert ("Landlock" in text) == bool(landlock.available())
    command = text.partition("To play it again: recess ")[2].splitlines()[0]
    assert main(shlex.split(command.replace("\\", "/"))) == 2
    assert "it may not read" in capfd.readouterr().err
    trusted = json.loads(league(folder, f"{OPTIONS} --trust --json"))
    assert (trusted["bots"][0]["fault"], trusted["confinement"]) == (None, [])


@pytest.mark.skipif(not landlock.available(), reason="This system has no Landlock")
def test_the_kernel_holds_without_the_hook(tmp_path, dummy):
    with socket.create_server(("127.0.0.1", 0)) as server:
        # Each bot turns the hook off, as code in C has none.
        off = "sys.modules['models.classroom.host.confinement']._WATCHED = ()"
        deeds = [f"open({str(dummy)!r})", f"open({str(dummy)!r}, 'a')"]
        deeds += ["os.execv(sys.executable, ['python', '-V'])"]
        if landlock.available().tcp:
            deeds += [f"import socket; socket.socket().connect({server.getsockname()})"]
        bots = {f"s{n}.py": sweeper(off, deed) for n, deed in enumerate(deeds)}
        found = rows(folder_of(tmp_path / "class", bots), OPTIONS)
    assert all("line 4: PermissionError" in bot["fault"] for bot in found.values())
