"""The real program on the xcb platform: offscreen tests miss crashes at start-up."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from models.store.store import Store
from tests.controllers.journeys import CLEAN

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdotool, which `make test` installs on Debian and Ubuntu",
)


@pytest.fixture(scope="module")
def display():
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x800x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.mark.parametrize(("ending", "status"), [("quit", 0), (signal.SIGINT, -2), (9, -9)])
def test_a_real_window_takes_real_keys_and_keeps_the_game(display, home, qtbot, ending, status):
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": ""}

    def xdotool(*args):
        return subprocess.run(
            ["xdotool", *args], env=environment, timeout=60, check=False, capture_output=True
        )

    command = [sys.executable, "-m", "app", "rush", str(CLEAN["rush"])]
    store = Store(home)
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as recess:
        try:
            xdotool(
                "search", "--sync", "--onlyvisible", "--name", "^Recess$", "windowfocus", "--sync"
            )
            xdotool("key", "Right")
            qtbot.waitUntil(lambda: bool(store.entries(game="rush")), timeout=60_000)
            xdotool("key", "ctrl+q") if ending == "quit" else recess.send_signal(ending)
            assert (recess.wait(60), recess.stderr.read()) == (status, b"")
        finally:
            recess.kill()
            store.close()
    assert len(store.entries(game="rush", over=False)) == 1
    store.close()


def test_a_platform_that_does_not_start_is_an_error_and_no_abort():
    environment = os.environ | {"QT_QPA_PLATFORM": "no-such-platform"}
    done = subprocess.run(
        [sys.executable, "-m", "app"], env=environment, capture_output=True, check=False
    )
    assert (done.returncode, b"no-such-platform" in done.stderr) == (2, True)
