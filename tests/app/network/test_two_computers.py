"""Two real windows, on two computers with a wire between them."""

import signal

from tests.app.network.computer import Computer, needs_namespaces

pytestmark = needs_namespaces


class Room:
    def __init__(self, here, there):
        self.here, self.there = here, there
        self.ana, self.ben = here.recess("Ana"), there.recess("Ben")
        self.wired = False

    def meet(self, rules):
        """The first time, the wire is plugged in only after Host and Join."""
        self.ana.command("--host", "--rules", rules)
        self.ben.click("battleship_network", "join")
        if not self.wired:
            self.here.wire_to(self.there)
            self.wired = True
        self.ben.pick("Ana")
        self.ana.accept()
        self.ana.place(), self.ben.place()

    def play(self, turns=1000):
        """Take so many turns, and stop with the last shot still in the air. Ana never misses."""
        for _ in range(turns):
            self.here.until(lambda: any(s["may_fire"] or s["over"] for s in self.look()))
            ana, ben = self.look()
            if ana["may_fire"]:
                self.ana.fire(ben["fleets"][0])
            elif ben["may_fire"]:
                self.ben.fire()
            elif ana["over"] and ben["over"]:
                return

    def look(self):
        return self.ana.look(), self.ben.look()

    def kill_the_host(self):
        self.ana.process.kill()
        self.ben.until_told("Calling Ana again")
        self.ana = self.here.recess("Ana")
        self.ana.command("--host")
        self.ana.until_playing()

    def kill_the_guest(self):
        self.ben.process.kill()
        self.ana.until_told("Waiting for Ben to call back")
        self.ben = self.there.recess("Ben")
        self.ben.click("play_battleship", "reconnect")

    def let_the_host_sleep(self):
        self.ana.process.send_signal(signal.SIGSTOP)
        self.ben.hurry()
        self.ben.until_told("Not connected")
        self.ana.process.send_signal(signal.SIGCONT)

    def cut_the_wire(self):
        self.here.until(lambda: any(seen["may_fire"] for seen in self.look()))
        self.there.ip("link set lan down")
        self.play(1)
        self.ana.hurry(), self.ben.hurry()
        self.ana.until_told("Not connected"), self.ben.until_told("Not connected")
        self.there.ip("link set lan up")


def test_they_find_each_other_play_each_rule_set_and_survive_any_break(qtbot, tmp_path):
    with Computer(qtbot, tmp_path / "ana") as here, Computer(qtbot, tmp_path / "ben") as there:
        room = Room(here, there)
        for rules, spots, mishap in (
            ("standard", 17, room.kill_the_host),
            ("quick", 12, room.let_the_host_sleep),
            ("sea-battle", 20, room.cut_the_wire),
            ("salvo", 17, room.kill_the_guest),
        ):
            room.meet(rules)
            room.play(3)
            mishap()
            room.play()
            ana, ben = room.look()
            assert ana["shots"] == ben["shots"][::-1] and ana["fleets"] == ben["fleets"][::-1]
            assert [hit for _, hit, _ in ana["shots"][0][:spots]] == [True] * spots
            assert "You win" in ana["status"] and "Verified" in ana["status"]
            assert "You lose" in ben["status"] and "Verified" in ben["status"]
            room.ben.click("back")
        assert len(ana["history"]) == len(ben["history"]) == 4
