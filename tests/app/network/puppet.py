"""Recess in a process of its own, in which each line of input names something for a Mate to do."""

import json
import sys
from pathlib import Path

from PyQt5.QtCore import QSocketNotifier
from PyQt5.QtWidgets import QApplication

from app.commands.arguments import parse_arguments
from app.commands.run import enter_game
from app.games import BATTLESHIP, GAMES
from benchmarks.stage import Waiter
from controllers.shell import SAVE_TIMEOUT
from tests.controllers.battleship.network.mate import Mate
from tests.player import Player


class Puppet(Mate):
    def command(self, *words):
        """Do not wait for background work, as a player does: announcing goes on and on."""
        args = parse_arguments(["battleship", *words], GAMES)
        enter_game(BATTLESHIP, args, None, self.player.shell)

    def pick(self, name):
        self.until(lambda: self.player.sees("pick"))
        assert self.player["pick"].accessibleName() == f"Join {name}"
        self.click("pick")

    def hurry(self):
        """Let this connection's seconds pass quickly."""
        self.link.connection.clock.start(10)

    def look(self):
        battle = self.game.battle
        return {
            "status": self.status,
            "may_fire": self.may_fire,
            "over": self.game.over,
            "placing": battle.placer is not None,
            "shooter": battle.shooter,
            "fleets": [sorted(cell for ship in fleet for cell in ship) for fleet in battle.fleets],
            "shots": [battle.shots(0), battle.shots(1)],
            "chat": self.chat,
            "history": [e.result.summary for e in self.player.store.entries() if e.result],
        }

    def fire(self, first=()):
        super().fire([tuple(cell) for cell in first])

    def blue_box(self, width, height):
        """The left, top, right and bottom of the sea that another program shows in the corner."""
        self.player.window.move(width + 10, 0)
        self.player.settle()
        image = QApplication.primaryScreen().grabWindow(0, 0, 0, width, height).toImage()

        def blue(x, y):
            colour = image.pixelColor(x, y)
            return colour.blue() > colour.red() + 50

        xs = [x for x in range(width) if blue(x, height // 3)]
        ys = [y for y in range(height) if blue(width // 4, y) and blue(width * 2 // 3, y)]
        return xs and ys and [xs[0], ys[0], xs[-1], ys[-1]]


def main(folder, name):
    application = QApplication([])
    application.setStyle("Fusion")
    puppet = Puppet(Player(Waiter(), Path(folder), timeout=SAVE_TIMEOUT), name)

    def obey():
        if not (line := sys.stdin.readline()):
            application.closeAllWindows()
            return
        deed, *args = json.loads(line)
        print(json.dumps(getattr(puppet, deed)(*args)), flush=True)

    orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
    orders.activated.connect(obey)
    application.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
