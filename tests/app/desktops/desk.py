"""The real program on a real display, which takes real keys."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from app.games import GAMES
from models.store.store import Store

PATIENCE = 60
RECESS = (
    [os.environ["RECESS_PROGRAM"]]
    if "RECESS_PROGRAM" in os.environ
    else [sys.executable, "-m", "app"]
)
"""RECESS_PROGRAM has these tests play another copy, such as an unpacked download."""


def needs(*programs):
    """Skip without these programs, except in CI, where `make test` must have installed them."""
    missing = [name for name in ("Xvfb", "xdotool", *programs) if not shutil.which(name)]
    excused = sys.platform != "linux" or (missing and not os.environ.get("CI"))
    return pytest.mark.skipif(bool(excused), reason=f"needs Linux, with {', '.join(missing)}")


class Desk(ExitStack):
    """Whatever is started on it is ended with it."""

    def __init__(self, qtbot, home):
        super().__init__()
        self.qtbot, self.home = qtbot, home
        theirs = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "NO_AT_BRIDGE")
        self.environment = {name: text for name, text in os.environ.items() if name not in theirs}
        screen = ("-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
        server = self.start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"

    def start(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **changes):
        environment = {k: v for k, v in (self.environment | changes).items() if v is not None}
        process = subprocess.Popen(command, env=environment, stdout=stdout, stderr=stderr)
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(
            command, env=self.environment, timeout=PATIENCE, check=True, capture_output=True
        ).stdout.decode()

    def recess(self, *args, **changes):
        return self.start(*RECESS, *args, stderr=subprocess.PIPE, **changes)

    def focus(self):
        search = ("search", "--sync", "--onlyvisible", "--name", "^Recess$")
        self.run("xdotool", *search, "windowfocus", "--sync")

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE * 1000)

    def moves(self, game):
        """The moves that stand in the latest saved game."""
        spec = next(spec for spec in GAMES if spec.name == game)
        with closing(Store(self.home)) as store:
            entries = store.entries(game=game)
            return list(store.load(entries[0].id, spec.load_game()).moves) if entries else []
