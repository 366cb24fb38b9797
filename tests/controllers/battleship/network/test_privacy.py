"""Strangers, eavesdroppers and release 2, against the real window."""

import getpass
import subprocess
import sys

import pytest
from PyQt5.QtNetwork import QHostAddress, QTcpServer

from controllers.battleship.network.address_book import AddressBook
from models.battleship.network.handshake import HEADER_SECONDS
from models.battleship.network.messages import Chat, GameOptions, Header, Nick, Reject
from models.battleship.network.writing import encode_message
from models.battleship.rules.rule_sets import STANDARD
from tests.controllers.battleship.network.eavesdropper import (
    Eavesdropper,
    hung_up,
    reads_knavalbattles_chat,
    record_and_replay,
)
from tests.controllers.battleship.network.mate import Mate, meet, play
from tests.controllers.battleship.network.test_playing import assert_one_game
from tests.models.battleship.network.table import from_release_2, greeting, read
from tests.player import Player
from tests.views.whole import layout_faults, shrink


@pytest.fixture
def eve(ben, qtbot, tmp_path):
    player = Player(qtbot, tmp_path / "eve")
    yield Mate(player, "Eve")
    player.quit()
    player.dispose()


@pytest.fixture
def listener():
    server = QTcpServer()
    assert server.listen(QHostAddress("127.0.0.1"), 0)
    yield server
    server.close()


def test_a_recorded_game_neither_shows_the_chat_nor_takes_a_seat(ana, ben):
    found = record_and_replay(ana, ben, "quick")
    assert found == (12, 0, [], True)
    assert [len(mate.player.store.entries()) for mate in (ana, ben)] == [1, 1]


def test_a_game_with_knavalbattle_can_be_read_and_the_window_says_so(ana):
    assert reads_knavalbattles_chat(ana)
    assert "is not private" in ana.chat
    assert "Not private" in ana.player["chat"].placeholderText()


def test_the_name_is_made_up_and_stays_until_one_is_typed(player, monkeypatch):
    monkeypatch.setattr(getpass, "getuser", lambda: "jsmith")
    player.click("battleship_network")
    name = player["player_name"].text()
    assert name and "smith" not in name.lower()
    player.restart()
    assert AddressBook(player.store).name == name


def test_other_battles_do_without_the_library_that_encrypts():
    code = "import sys, controllers.battleship.controller; sys.exit('nacl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_bytes_slipped_into_a_connection_break_it_and_the_game_goes_on(ana, ben):
    eve = Eavesdropper(ana.host("--rules", "quick"))
    ben.join(eve.port)
    ana.accept(), ana.place(), ben.place()
    for number, forged in enumerate([encode_message(Reject("left")), b"x" * 9000], 2):
        play(ana, ben, 2)
        eve.sockets[-1].write(forged)
        ana.until(lambda n=number: len(eve.recordings) == n and ana.connected and ben.connected)
    play(ana, ben)
    assert_one_game(ana, ben)
    eve.close()


def test_calling_a_stranger_leaves_the_game_with_a_friend_to_be_resumed(ana, ben, eve):
    port = meet(ana, ben, "--rules", "quick")
    play(ana, ben, 3)
    meet(eve, ben)
    assert ben.game.remote.pairing.name == "Eve" and ben.game.battle.log == ()
    eve.join(port)
    eve.until_told("declined, or is in another game")
    ben.join(port)
    ben.until_playing()
    play(ana, ben)
    assert_one_game(ana, ben)


def test_a_stranger_who_has_the_hosts_address_by_now_is_given_no_name_and_no_game(ana, ben, eve):
    port = meet(ana, ben)
    game = ben.game
    ana.player.restart()
    eve.host(port=port)
    ben.until_told("Not reconnected")
    assert not eve.player.sees("accept") and "Ben" not in eve.status
    assert ben.game is game and not game.over


@pytest.mark.parametrize("way_back", ["button", "command"])
def test_a_game_from_release_2_goes_on_once_accepted_and_then_has_a_key(ana, ben, way_back):
    port = meet(ana, ben, "--rules", "quick")
    play(ana, ben, 4)
    for mate in ana, ben:
        old = from_release_2(mate.controller.session.play)
        mate.player.restart()
        assert mate.player.store.delete([entry.id for entry in mate.player.store.entries()])
        mate.player.store.save(old)
        mate.player.restart()
    shrink(ana.player)
    if way_back == "command":
        ana.host(port=port), ben.join(port)
    else:
        ana.click("play_battleship", "reconnect"), ben.click("play_battleship", "reconnect")
    ana.until_told("would like to go on with your game against Ben")
    ben.until_told("to accept")
    ana.player.settle()
    assert layout_faults(ana.player) == []
    ana.accept()
    ben.until_playing()
    assert ana.game.remote.key == ben.game.remote.key != ""
    ben.player.restart()
    ben.join(port), ben.until_playing()
    play(ana, ben)
    assert_one_game(ana, ben)
    assert [len(mate.player.store.entries()) for mate in (ana, ben)] == [1, 1]


def test_a_caller_with_release_2_is_told_to_update_even_if_it_knows_the_games_id(ana, ben, dial):
    port = meet(ana, ben)
    game, friend = ana.game, ana.link.connection
    call = greeting("Ben", Header(version=1, series=game.remote.pairing.series))
    socket = dial(port, call)
    ana.until(lambda: hung_up(socket))
    answer = socket.readAll().data()
    assert game.remote.pairing.series.encode() not in answer and b"Ana" not in answer
    assert any(isinstance(m, Chat) and "Please update" in m.text for m in read(answer))
    assert ana.link.connection is friend and not game.over
    dial(ana.host(), call)
    ana.until_told("Ben has an older Recess. Ask them to update it.")
    assert not ana.player.sees("accept")


@pytest.mark.parametrize(
    "answer",
    [encode_message(Reject("declined")), greeting("Ana", Header(version=1, series="ab"))],
    ids=["declines", "accepts"],
)
def test_a_host_with_release_2_is_told_to_update_and_nothing_else(ben, listener, answer):
    ben.join(listener.serverPort())
    ben.until_told("to accept"), ben.until(listener.hasPendingConnections)
    for _ in range(HEADER_SECONDS):
        ben.controller.network.lobby.client.connection.tick()
    assert "seems to have an older Recess" in ben.status
    socket = listener.nextPendingConnection()
    socket.write(answer)
    ben.until(lambda: hung_up(socket))
    assert "has an older Recess. Ask them to update it." in ben.status
    said = socket.readAll().data()
    assert Nick("Please update Recess") in read(said) and b"Ben" not in said
    assert ben.player.store.entries() == []


def test_a_call_to_knavalbattle_is_greeted_once_in_the_clear(ben, listener):
    ben.join(listener.serverPort())
    ben.until(listener.hasPendingConnections)
    socket = listener.nextPendingConnection()
    socket.write(greeting("Kay", rule_set=STANDARD._replace(lengths=(4, 3, 2, 1))))
    ben.until(lambda: b"nickname" in socket.peek(9999))
    said = read(socket.readAll().data())
    assert [type(message) for message in said] == [Header, GameOptions, Nick]
    assert said[-1] == Nick("Ben") and "is not private" in ben.chat
