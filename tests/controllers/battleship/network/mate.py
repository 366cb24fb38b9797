"""A player of a network game, in the real window."""

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from controllers.battleship.network.address_book import AddressBook
from models.battleship.remote.moves import Launch
from tests.models.battleship.network.table import next_move


class Mate:
    def __init__(self, player, name):
        self.player = player
        AddressBook(player.store).name = name

    @property
    def controller(self):
        return self.player.controller("battleship")

    @property
    def game(self):
        return self.controller.session.play.game

    @property
    def link(self):
        return self.controller.network.link

    @property
    def connected(self):
        return self.link.connected

    @property
    def status(self):
        return self.player.status

    @property
    def chat(self):
        return self.player["chat_lines"].toPlainText()

    def until(self, done):
        self.player.qtbot.waitUntil(lambda: bool(done()), timeout=30_000)

    def until_told(self, words):
        self.until(lambda: words in self.status)

    def until_playing(self):
        self.until(lambda: self.player.sees("guess_panel") and self.connected)

    def click(self, *names):
        self.player.click(*names, wait=False)

    def type(self, field, text):
        self.player[field].selectAll()
        self.player[field].insert(text)
        QTest.keyClick(self.player[field], Qt.Key_Return)

    def host(self, *options, port=0):
        """Host on loopback, and return the port."""
        self.player.command("battleship", "--host", f"127.0.0.1:{port}", *options)
        return port or self.controller.network.lobby.server.address.port

    def join(self, port):
        self.player.command("battleship", "--join", f"127.0.0.1:{port}")

    def accept(self, button="accept"):
        self.until(lambda: self.player.sees(button))
        self.click(button)

    def place(self):
        self.until(lambda: self.player.sees("random"))
        self.click("random", "hand_over")

    @property
    def may_fire(self):
        return self.player["guess_panel"].isEnabled() and not self.game.remote.in_flight

    def fire(self, first=()):
        """Take a turn: at these cells while any is open, or else as a simple player would."""
        battle = self.game.battle
        move = next_move(self.game, 0)
        assert isinstance(move, Launch)
        wanted = [cell for cell in first if cell in battle.open_cells(0)]
        for row, col in [*dict.fromkeys([*wanted, *move.cells])][: battle.shots_due]:
            self.click(f"guess_{row}_{col}")
        self.click(*["fire"] * self.player.sees("fire"))


def meet(host, guest, *options):
    """Begin a game, and place both fleets. Returns the port."""
    guest.join(port := host.host(*options))
    host.accept()
    host.place(), guest.place()
    host.until(lambda: host.may_fire)
    return port


def play(winner, loser, turns=1000):
    """Take turns, the winner never missing if it can help it."""
    ships = [cell for ship in loser.game.battle.fleets[0] for cell in ship]
    for _ in range(turns):
        winner.until(lambda: winner.may_fire or loser.may_fire or winner.game.over)
        if winner.game.over:
            loser.until(lambda: loser.game.over)
            return
        if winner.may_fire:
            winner.fire(ships)
        else:
            targets = {cell for ship in winner.game.battle.fleets[0] for cell in ship}
            loser.fire(sorted(loser.game.battle.open_cells(0) - targets))
