import threading

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from models.battleship.battle.moves import Arrange
from models.battleship.network.channel import SILENT_SECONDS
from models.battleship.network.messages import Begin, Chat, GameOver, Shoot
from models.battleship.network.transcript import transcript
from models.battleship.network.writing import encode_message
from models.battleship.remote.fairness import commitment
from models.battleship.rules import Cell
from models.battleship.rules.fleet import stored
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import RULE_SETS
from models.store.database import Database
from tests.controllers.battleship.network.eavesdropper import hung_up
from tests.controllers.battleship.network.mate import meet, play
from tests.controllers.battleship.network.test_lobby import sockets
from tests.controllers.battleship.test_watch import shows_its_end
from tests.models.battleship.network.table import greeting
from tests.views.whole import layout_faults, shrink


def assert_one_game(ana, ben):
    assert ana.game.battle.log == tuple((1 - side, shot) for side, shot in ben.game.battle.log)
    assert "You win" in ana.status and "You lose" in ben.status
    assert "Verified" in ana.status and "Verified" in ben.status


@pytest.mark.parametrize("rules", ["sea-battle", "salvo"])
def test_a_whole_game_ends_verified_and_is_in_history(ana, ben, rules):
    meet(ana, ben, "--rules", rules)
    ana.player.press("H")
    assert not (ana.player.sees("hint") or ana.controller.session.play.hinted or ben.may_fire)
    assert ben.status == "Waiting for Ana to fire." and not ben.player.sees("mode_fleet")
    play(ana, ben)
    assert_one_game(ana, ben)
    (entry,) = ana.player.store.entries(over=True)
    assert entry.result.won and entry.result.summary.startswith("Won against Ben in")
    assert ben.player["guess_panel"].canvas.sea.ships, "the winner's ships are shown at the end"
    ben.player.restart()
    ana.until_told("Ben has left.")
    assert sockets(ana) == []


def test_chat_a_rematch_the_score_and_the_review_fit_the_smallest_window(ana, ben):
    meet(ana, ben, "--rules", "quick")
    shrink(ana.player)
    ben.type("chat", "<i>good luck</i> &amp; é")
    ana.until(lambda: ana.chat == "Ben: <i>good luck</i> &amp; é")
    assert layout_faults(ana.player) == []
    play(ana, ben)
    ana.player.click("review")
    assert ana.status.startswith(("Shot 1 ", "Shot 1:"))
    ben.click("again")
    assert ben.status.endswith("Waiting for Ana to agree to a rematch.")
    assert ben.player["again"].text() == "Rematch offered"
    ana.player.click("leave_replay")
    ana.until_told("Ben would like a rematch.")
    assert layout_faults(ana.player) == []
    ana.click("again")
    ana.place(), ben.place()
    ben.until(lambda: ben.may_fire)
    assert [mate.player["record"].text() for mate in (ana, ben)] == [
        "You won 1, lost 0",
        "You won 0, lost 1",
    ]
    assert "good luck" in ana.chat


@pytest.mark.parametrize(
    ("commits_to_it", "verdict"),
    [(False, "ships are not where they were at the start"), (True, "answer at A1 was untrue")],
    ids=["moves a ship", "lies about a hit"],
)
def test_a_cheat_is_exposed_on_the_page_and_in_history(
    ana, ben, monkeypatch, commits_to_it, verdict
):
    """Ben commits to ships in the top rows, and answers for ships in the bottom ones."""
    lengths = RULE_SETS["quick"].lengths
    top, bottom = (
        tuple(ship_at((first + n, 0), length, False) for n, length in enumerate(lengths))
        for first in (0, 4)
    )

    def doctored(game):
        said = transcript(game)
        if game is ben.game and said:
            pairing = game.remote.pairing
            said[0] = Begin(commitment(game.setup.rule_set, pairing, 0, pairing.salt, top))
            if commits_to_it and isinstance(said[-1], GameOver):
                said[-1] = GameOver(top, pairing.salt)
        return said

    ben.join(ana.host("--rules", "quick"))
    ana.accept(), ana.place(), ben.until_playing()
    monkeypatch.setattr("models.battleship.network.protocol_state.transcript", doctored)
    ben.controller.session.make(Arrange(tuple(map(stored, bottom))))
    ben.click("hand_over")
    ana.until(lambda: ana.may_fire)
    ana.fire([Cell(0, 0)])
    play(ana, ben)
    assert f"False: Ben's {verdict}." in ana.status
    assert ana.player.store.entries()[0].result.summary.endswith("· false")
    ana.player.click("review")
    assert ana.status.startswith("Replay"), "the coach cannot grade false answers"


def test_the_other_sides_move_leaves_the_keyboard_in_the_chat(ana, ben):
    meet(ana, ben)
    ben.player.press("T")
    ana.fire()
    ben.until(lambda: ben.may_fire)
    assert ben.player["chat"].hasFocus()
    ben.player.press("Esc", "Space")
    assert ben.game.remote.in_flight or ben.game.battle.shots(0)


def test_the_latest_line_of_chat_stays_in_sight_and_its_speaker_stands_out(ana, ben):
    meet(ana, ben)
    for number in range(12):
        ana.type("chat", f"line {number}, which is long enough to be folded")
    lines = ana.player["chat_lines"]
    shrink(ana.player)
    assert shows_its_end(lines) and ana.player["chat"].text() == ""
    runs = lines.document().lastBlock().textFormats()
    assert [(run.start, run.format.font().bold()) for run in runs] == [(0, True), (5, False)]


def test_a_line_of_chat_that_cannot_be_sent_is_kept_for_later(ana, ben):
    port = meet(ana, ben)
    ben.player.restart()
    ana.until_told("Not connected")
    ana.type("chat", "are you there?")
    assert ana.chat == "Not sent: there is no connection."
    ben.join(port), ben.until_playing()
    QTest.keyClick(ana.player["chat"], Qt.Key_Return)
    ben.until(lambda: ben.chat == "Ana: are you there?")


def test_a_shot_fired_as_the_connection_drops_lands_once(ana, ben):
    meet(ana, ben, "--rules", "quick")
    play(ana, ben, 4)
    ana.until(lambda: ana.may_fire)
    ana.fire([cell for ship in ben.game.battle.fleets[0] for cell in ship])
    connection = ben.link.connection
    for _ in range(SILENT_SECONDS):
        connection.tick()
    assert ben.status == "Not connected, but nothing is lost. Calling Ana again…"
    play(ana, ben)
    assert_one_game(ana, ben)
    assert len(ana.game.battle.shots(0)) == 12


@pytest.mark.parametrize("way_back", ["button", "command"])
def test_either_side_can_quit_and_come_back(ana, ben, way_back):
    port = meet(ana, ben, "--rules", "quick")
    for mate, other, command in (
        (ana, ben, lambda: ana.host(port=port)),
        (ben, ana, lambda: ben.join(port)),
    ):
        play(ana, ben, 3)
        mate.player.restart()
        other.until_told("Not connected")
        if way_back == "command":
            command()
        else:
            mate.player.click("play_battleship")
            assert "Press Reconnect" in mate.status and sockets(mate) == []
            mate.click("reconnect")
        mate.until_playing()
    play(ana, ben)
    assert_one_game(ana, ben)
    assert [len(mate.player.store.entries()) for mate in (ana, ben)] == [1, 1]


def test_a_host_that_has_moved_is_called_back_at_its_new_address(ana, ben):
    meet(ana, ben)
    ana.player.restart()
    ben.join(ana.host())
    ben.until_playing()
    connection = ben.link.connection
    for _ in range(SILENT_SECONDS):
        connection.tick()
    assert not ben.link.connected
    ben.until_playing()
    assert ben.status == "Waiting for Ana to fire."


def test_nothing_is_sent_before_it_is_saved(ana, ben, monkeypatch):
    monkeypatch.setattr("models.store.writer.STUCK_SECONDS", 60)
    ana.player.timeout = 0.01
    ana.player.restart()
    meet(ana, ben)
    disk_is_free = threading.Event()
    write = Database.write
    monkeypatch.setattr(Database, "write", lambda *args: disk_is_free.wait(10) and write(*args))
    ana.fire()
    ben.type("chat", "still there?")
    ana.until(lambda: ana.chat)
    ana.until_told("Waiting for Ben's answer.")
    assert ben.game.battle.log == ()
    ana.link.connection.clock.stop()  # So that only the store's word can send it.
    ben.link.connection.clock.stop()
    disk_is_free.set()
    ben.until(lambda: ben.game.battle.log)


def test_the_game_goes_on_behind_other_pages(ana, ben):
    meet(ana, ben)
    ben.click("back")
    ana.fire()
    ana.until_told("Waiting for Ben to fire.")
    assert ben.player.sees("play_battleship")
    ben.click("play_battleship")
    assert ben.may_fire and ben.link.connected


def test_a_stranger_is_turned_away_from_a_game(ana, ben, dial):
    stranger = dial(meet(ana, ben), greeting("Ben"))
    ana.until(lambda: hung_up(stranger))
    assert b"Ana" not in stranger.readAll().data() and ana.may_fire


def test_calling_off_ends_it_for_both_and_again_leads_to_a_new_game(ana, ben):
    meet(ana, ben)
    ben.player.pick("give_up")
    ana.until_told("No result. Ben called the game off.")
    assert sockets(ana) == sockets(ben) == [] and not ana.may_fire
    ana.player.click("review", "leave_replay", "again")
    ben.click("again")
    ana.accept()
    ben.until_told("Place your")


def test_another_battle_leaves_the_network_game_to_be_resumed(ana, ben):
    meet(ana, ben)
    ben.player.click("back", "battleship_classic", "random")
    assert sockets(ben) == [] and not ben.player.sees("chat") and ben.player.sees("hint")
    ana.until_told("Waiting for Ben to call back")
    ana.click("call_off")
    assert ana.status == "No result. You called the game off."


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (encode_message(Begin()) + encode_message(Shoot(Cell(0, 0))), "Kay played out of turn."),
        (encode_message(Chat("hi")) * 5000, "Kay sent too many messages."),
        (b"x" * 500_000, "Kay sent a message that is too long."),
        (b"<kmessage><</kmessage>", "Kay sent something that is not Battleship."),
    ],
    ids=["turn", "flood", "size", "garbage"],
)
def test_whatever_the_peer_sends_the_game_ends_with_a_reason(ana, dial, sent, reason):
    socket = dial(ana.host(), greeting("Kay"))
    ana.accept("accept_four")
    socket.write(sent)
    ana.until_told(f"No result. {reason}")
    assert not ana.player.sees("random") and sockets(ana) == []


@pytest.mark.parametrize("by_quitting", [False, True])
def test_a_break_ends_a_game_with_knavalbattle(ana, dial, by_quitting):
    socket = dial(ana.host(), greeting("Kay"))
    ana.accept("accept_four")
    ana.until(socket.bytesAvailable)  # Wine 8 misses a hang-up that leaves bytes unread.
    if by_quitting:
        ana.player.restart()
        ana.click("play_battleship")
    socket.abort()
    ana.until_told("KNavalBattle cannot resume")
    assert ana.player.store.entries()[0].result.won is None
