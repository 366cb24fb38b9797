"""Whole games against the real KNavalBattle, which is played with the mouse."""

import os
import shutil
import subprocess
from itertools import product

import pytest

from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from tests.app.network.computer import Computer, needs_namespaces

PROGRAM = shutil.which("knavalbattle", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
SIZE = (1000, 700)
DIALOG = ("--onlyvisible", "--name", "^Network Parameters")
BERTHS = list(product(range(0, 10, 2), (0, 5)))

pytestmark = [
    needs_namespaces,
    pytest.mark.skipif(not (PROGRAM and shutil.which("dbus-daemon")), reason="needs knavalbattle"),
]


class KNavalBattle:
    def __init__(self, computer, fleet, *args):
        """Its own choice of fleet is ``fleet``, and with ten ships they may not touch."""
        self.computer, home = computer, computer.home.with_name("kay")
        (home / ".config").mkdir(parents=True)
        several, touching = ("true", "false") if fleet == "ten" else ("false", "true")
        (home / ".config" / "knavalbattlerc").write_text(
            f"[general]\nNickname=Kay\nSeveralShips={several}\nAdjacentShips={touching}\n"
        )
        daemon = ("dbus-daemon", "--session", "--nofork", "--print-address")
        bus = computer.start(*computer.inside, *daemon, stdout=subprocess.PIPE)
        address = bus.stdout.readline().decode().strip()
        # With the real system bus, it would be announced on the real network.
        buses = {"DBUS_SESSION_BUS_ADDRESS": address, "DBUS_SYSTEM_BUS_ADDRESS": address}
        computer.start(
            *computer.inside, PROGRAM, *args, HOME=str(home), XDG_CONFIG_HOME=None, **buses
        )

    def host(self, recess):
        self.find_seas(recess, widths=range(900, 1000))
        self.click(0, 4.5, 4.5)  # Host Network Game
        self.confirm("listening")

    def confirm(self, state):
        """Press OK until there is a socket in this state, since a new dialog misses keys."""
        computer = self.computer
        computer.run("xdotool", "search", "--sync", *DIALOG, "windowfocus", "--sync")

        def done():
            computer.press("alt+o")
            return ":54321" in computer.run(*computer.inside, "ss", "-tn", "state", state)

        computer.until(done)

    def find_seas(self, recess, widths=range(600, 900)):
        """They are narrower once the chat has appeared under them."""
        search = ("search", "--sync", "--onlyvisible", "--class", "knavalbattle")
        self.computer.run("xdotool", *search, "windowmove", "0", "0", "windowsize", *map(str, SIZE))

        def laid_out():
            self.box = box = recess.blue_box(*SIZE)
            return box and abs(box[0] + box[2] - SIZE[0]) < 9 and box[2] - box[0] in widths

        self.computer.until(laid_out)

    def click(self, sea, row, col):
        left, top, right, _ = self.box
        side = (right - left) / 20
        x, y = round(left + (10 * sea + col + 0.5) * side), round(top + (row + 0.5) * side)
        self.computer.run("xdotool", "mousemove", str(x), str(y), "click", "1")


@pytest.mark.parametrize(
    ("we_host", "fleet", "we_win"),
    [(True, "four", True), (True, "ten", False), (False, "ten", True), (False, "four", False)],
)
def test_a_whole_game_with_knavalbattle(qtbot, tmp_path, we_host, fleet, we_win):
    lengths = sorted(KNAVALBATTLE_FLEETS[fleet].lengths)
    theirs = [
        [row, col + n]
        for (row, col), size in zip(BERTHS, lengths, strict=False)
        for n in range(size)
    ]
    with Computer(qtbot, tmp_path / "ana") as computer:
        ana = computer.recess("Ana")
        if we_host:
            ana.command("--host", "127.0.0.1:54321")
            kay = KNavalBattle(computer, "four", "kbattleship://127.0.0.1:54321")
            kay.confirm("established")
            ana.accept(f"accept_{fleet}")
        else:
            kay = KNavalBattle(computer, fleet)
            kay.host(ana)
            ana.command("--join", "127.0.0.1")
        ana.place()
        kay.find_seas(ana)
        for berth in BERTHS[: len(lengths)]:
            kay.click(0, *berth)
        computer.until(lambda: not ana.look()["placing"])

        ours, cells = ana.look()["fleets"][0], [[*cell] for cell in product(range(10), repeat=2)]
        our_aim = sorted(cells, key=lambda cell: (cell in theirs) != we_win)
        their_aim = sorted(cells, key=lambda cell: (cell in ours) == we_win)

        def take_a_turn():
            seen = ana.look()
            if seen["may_fire"]:
                ana.fire(our_aim)
            elif seen["shooter"] == 1:
                kay.click(1, *their_aim[len(seen["shots"][1])])
            return seen["over"]

        computer.until(take_a_turn)
        seen = ana.look()
        assert all(hit == (cell in theirs) for cell, hit, _ in seen["shots"][0])
        assert [cell for cell, _, _ in seen["shots"][1]] == their_aim[: len(seen["shots"][1])]
        assert seen["status"].startswith("You win" if we_win else "You lose. Kay")
        assert seen["history"][0].endswith("· unverified")
        if we_win:  # It says that the game is over only if it agrees that it has lost.
            computer.until(lambda: ana.look()["fleets"][1] == sorted(theirs))
