"""A turn of each game, as it is heard on a real AT-SPI bus."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.app.desktops.desk import PATIENCE, needs
from tests.controllers.backpack.party import PEDLAR
from tests.controllers.journeys import CLEAN, INPUTS

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
SYSTEM_PYTHON = "/usr/bin/python3"

pytestmark = needs("dbus-daemon", "dbus-send", LAUNCHER, SYSTEM_PYTHON)


class Ear:
    def __init__(self, desk, file):
        self.desk, self.file, self.passed = desk, file, 0

    @property
    def heard(self):
        lines = self.file.read_text().split("\n")[:-1]
        return ["{}: {}".format(*json.loads(line)) for line in lines]

    def hears(self, *patterns, after=()):
        """Press keys, and wait for each pattern to match a new "role: words"."""

        def all_said():
            news = self.heard[self.passed :]
            assert all(any(re.search(each, line) for line in news) for each in patterns), news

        if after:
            self.passed = len(self.heard)
            self.desk.press(*after)
        self.desk.qtbot.waitUntil(all_said, timeout=PATIENCE * 1000)


@pytest.fixture
def ear(desk, tmp_path):
    if subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], check=False).returncode:
        pytest.skip("needs python3-pyatspi")
    bus = desk.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
    address = bus.stdout.readline().decode().strip()
    desk.environment |= {"DBUS_SESSION_BUS_ADDRESS": address, "GSETTINGS_BACKEND": "memory"}
    desk.start(LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
    names = ("--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
    desk.until(lambda: "org.a11y.Bus" in desk.run("dbus-send", "--print-reply", *names))
    ear = Ear(desk, tmp_path / "heard")
    with ear.file.open("w") as file:
        desk.start(SYSTEM_PYTHON, Path(__file__).with_name("listener.py"), stdout=file)
    ear.hears("Listening")
    yield ear
    assert [line for line in ear.heard if "</" in line] == []


def start(desk, *args):
    """News is relayed from a moment after the first frame. No person types sooner, but we can."""
    libraries = Path(f"/proc/{desk.recess(*args).pid}/maps")
    desk.focus()
    desk.until(lambda: "/QtDBus." in libraries.read_text())


def test_a_turn_of_battleship(desk, ear):
    start(desk, "battleship", CLEAN["battleship"], "--mode", "fleet", "--seed", "1")
    ear.hears("button: Your sea", "Place your carrier")
    ear.hears("Your sea, A2", after=["Right"])
    ear.hears("12 spots left", after=["space"])
    ear.hears("untried", "Your turn", after=["s"])
    ear.hears(r"You (hit|missed) at \w+\. .* (hit|missed) at \w+", after=["space"])


def test_a_turn_of_rush(desk, ear):
    start(desk, "rush", CLEAN["rush"])
    ear.hears("image: .*MTH132.*pencil", "CSE231")
    ear.hears("eraser and paper", after=["1"])
    ear.hears("PHY183.*eraser", after=["Right"])
    ear.hears("no door that way", after=["Up"])


def test_a_turn_of_backpack(desk, ear):
    start(desk, "backpack", CLEAN["backpack"])
    ear.hears("button: .* kg")
    ear.hears("Scout is carrying Precious Gem", after=["2"])
    ear.hears("OVER CAPACITY", after=["2"])
    ear.hears("Ranger is carrying Golden Idol", after=["1"])
    ear.hears("You lose", after=["g"])


def test_a_turn_of_backpack_with_shapes(desk, ear, tmp_path):
    (tmp_path / "pedlar.csv").write_text(PEDLAR)
    start(desk, "backpack", tmp_path / "pedlar.csv")
    ear.hears("button: Boot.*on the table, with the shape row 1 column 1;")
    ear.hears("in the bag of Pedlar, on row 1 column 1;.*in hand", after=["space"])
    ear.hears("would stick out", after=["r", "r", "Right"])
    ear.hears("Boot is in", after=["Left", "space"])
    ear.hears("Pedlar, 4 of 8 kg, free: row 2 columns 1, 3", after=["Tab"])


def test_a_banner_is_heard(desk, ear):
    start(desk, "rush", INPUTS / "rush/warned/no-eraser.txt")
    ear.hears("no-eraser.txt")
