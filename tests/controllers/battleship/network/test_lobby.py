import sys
from ipaddress import IPv4Interface
from types import SimpleNamespace

import pytest
from PyQt5.QtNetwork import QAbstractSocket, QTcpServer

from app.commands.arguments import parse_arguments
from app.games import GAMES
from controllers.battleship.network import discovery, interfaces
from controllers.battleship.network.server import GREETING_SECONDS, MOST_CALLERS
from models.battleship.network.messages import Reject
from models.battleship.network.writing import encode_message
from models.battleship.remote.address import PORT, Address, Listing
from tests.controllers.battleship.network.eavesdropper import hung_up
from tests.models.battleship.network.table import greeting
from tests.views.whole import layout_faults, shrink


def sockets(mate):
    servers = mate.player.window.findChildren(QTcpServer)
    others = mate.player.window.findChildren(QAbstractSocket)
    return [s for s in servers if s.isListening()] + [s for s in others if not hung_up(s)]


def test_no_socket_is_open_before_host_or_after_leaving(ana):
    ana.player.click("battleship_network")
    assert sockets(ana) == []
    ana.host()
    assert len(sockets(ana)) == 1
    ana.player.click("back")
    assert sockets(ana) == []


def test_other_battles_do_without_qts_sockets(player, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("controllers.battleship.network")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "PyQt5.QtNetwork", None)
    player.click("battleship_fleet", "random", "guess_0_0")
    player.pick("play_network")
    assert player.notice.startswith("Network play does not load")


def test_a_friend_types_the_address_on_the_hosts_screen_and_is_accepted(ana, ben):
    port = ana.host()
    assert ana.player["host_address"].text() == f"Ana at 127.0.0.1:{port}"
    ana.click("host_rules_quick")
    ben.click("battleship_network", "join")
    ben.type("player_name", "<b>Ben & co")
    ben.type("address", f"127.0.0.1:{port}")
    ana.until_told("<b>Ben & co would like to play, from 127.0.0.1")
    ben.until_told("to accept")
    ana.accept()
    ben.until_told("Place your battleship")
    assert ben.controller.session.start.title == "Quick · against Ana"
    assert ana.controller.session.start.title == "Quick · against <b>Ben & co"
    ben.click("back")
    assert ben.player.sees("play_battleship")


def test_a_game_is_picked_from_the_list(ana, ben):
    listing = Listing("Ana", Address("127.0.0.1", ana.host()))
    ben.click("battleship_network", "join")
    ben.controller.network.lobby.page.joining.show_listings([listing])
    ben.click("pick")
    ana.until_told("Ben would like to play")


def test_a_long_list_scrolls_and_the_lobby_is_whole_in_the_smallest_window(ana):
    shrink(ana.player)
    ana.player.click("battleship_network", "join")
    assert layout_faults(ana.player) == []
    listings = [Listing("W" * 20, Address("127.0.0.1", port)) for port in range(1, 31)]
    ana.controller.network.lobby.page.joining.show_listings(listings)
    ana.player.settle()
    assert len(ana.player.all("pick")) == 30 and layout_faults(ana.player) == []


def test_a_caller_learns_nothing_until_accepted_and_only_no_if_declined(ana, dial):
    socket = dial(ana.host(), greeting("Eve"))
    ana.until(lambda: ana.player.sees("decline"))
    ana.click("decline")
    ana.until(lambda: hung_up(socket))
    assert socket.readAll().data() == encode_message(Reject("declined"))
    assert "Waiting for your friend" in ana.status


def test_a_refusal_no_game_and_no_answer_each_say_what_to_try(ana, ben):
    ben.join(port := ana.host())
    ana.until(lambda: ana.player.sees("decline"))
    ana.click("decline")
    ben.until_told("declined, or is in another game. Ask them")
    ben.click("call")
    ben.until_told("to accept")
    call = ben.controller.network.lobby.client
    while ben.controller.network.lobby.client is call:
        call.connection.tick()
    assert "Ask them to press Accept" in ben.status
    ana.click("back")
    ben.click("call")
    ben.until_told(f"No game is open at 127.0.0.1:{port}. Ask your friend to choose Host")
    ben.type("address", "not an address")
    assert "is not an address. Type one such as" in ben.status
    ben.type("address", " ")
    assert ben.status == "Type the address that is on the host's screen."


def test_a_port_in_use_says_so_and_another_can_be_typed(ana, ben):
    port = ana.host()
    ben.player.command("battleship", "--host", f"127.0.0.1:{port}")
    assert ben.status == f"Port {port} is in use. Close the other game, or try another port."
    ben.type("port", "0")
    assert "Waiting for your friend" in ben.status
    assert ben.player["port"].text() not in ("0", str(port))


def test_silent_and_garbled_callers_do_not_keep_a_friend_out(ana, ben, dial):
    ben.join(port := ana.host())
    ana.until_told("Ben would like to play")
    silent = [dial(port) for _ in range(MOST_CALLERS + 4)]
    garbled = dial(port, b"GET / HTTP/1.1\r\n\r\n" * 1000)
    # Wine 8 does not tell Qt of a hang-up that leaves bytes unread.
    ana.until(lambda: (hung_up(garbled) or sys.platform == "win32") and hung_up(silent[0]))
    server = ana.controller.network.lobby.server
    for _ in range(GREETING_SECONDS):
        for caller in [*server.callers]:
            caller.connection.tick()
    assert [caller.greeting.name for caller in server.callers] == ["Ben"]
    ana.accept()
    ben.until_told("Place your")


def test_knavalbattle_is_offered_its_two_fleets_and_the_page_says_why(ana, dial):
    port = ana.host()
    shrink(ana.player)
    dial(port, greeting("W" * 20))
    ana.until(lambda: ana.player.sees("accept_ten"))
    ana.player.settle()
    assert "only its own two fleets" in ana.player["why_two_fleets"].text()
    assert "not private" in ana.player["why_two_fleets"].text()
    assert not ana.player.sees("accept") and layout_faults(ana.player) == []
    ana.accept("accept_ten")
    assert len(ana.game.setup.lengths) == 10 and "only its own two fleets" in ana.chat
    assert ana.controller.page.title.font() == ana.controller.network.lobby.page.title.font()


@pytest.fixture
def wifi(monkeypatch):
    """The computer's networks, as a list to change. What would go out on them is only noted."""
    wifi = SimpleNamespace(networks=[], announced=[])

    def browse(own, check):
        yield [Listing("Ana", Address(str(each.network[9]))) for each in own]

    monkeypatch.setattr(interfaces, "own_interfaces", lambda: list(wifi.networks))
    monkeypatch.setattr(discovery, "_WATCH_MS", 5)
    monkeypatch.setattr(discovery, "_announce", lambda _, hosts, *__: wifi.announced.append(hosts))
    monkeypatch.setattr(discovery, "_browse", browse)
    return wifi


def test_a_game_is_announced_on_a_network_that_comes_up_later_but_never_from_loopback(wifi, ana):
    announcer = discovery.Discovery(ana.controller.session.services.worker, ana.player.window)
    announcer.announce("Ana", Address("127.0.0.1"))
    with ana.player.qtbot.waitSignal(announcer.networks_changed):
        wifi.networks = [IPv4Interface("192.0.2.1/24")]
    ana.player.settle()
    wifi.networks = []
    announcer.announce("Ana", Address())
    wifi.networks = [IPv4Interface("192.0.2.7/24")]
    ana.until(lambda: wifi.announced)
    announcer.stop()
    assert wifi.announced == [["192.0.2.7"]]


def test_the_list_of_games_follows_the_networks_as_they_come_and_go(wifi, ben, monkeypatch):
    monkeypatch.setattr(interfaces, "confined", lambda: False)
    ben.player.click("battleship_network", "join")
    assert not ben.player.sees("pick")
    wifi.networks = [IPv4Interface("192.0.2.1/24")]
    ben.until(lambda: ben.player.sees("pick"))
    wifi.networks = []
    ben.until(lambda: not ben.player.sees("pick"))


def test_the_environment_can_keep_recess_to_this_computer():
    assert interfaces.allowed(Address("127.0.0.1")) and not interfaces.allowed(Address("192.0.2.1"))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--join 127.0.0.1 --rules quick", "the host chooses the rules"),
        ("--host 1 --join 127.0.0.1", "not allowed with"),
        ("--host 1 --mode classic", "play Fleet with a person"),
        ("--host 99999", "from 1 to 65535"),
        ("--join 1.2.3", "is not an address"),
    ],
)
def test_a_bad_command_is_explained(words, complaint, capsys):
    with pytest.raises(SystemExit):
        parse_arguments(["battleship", *words.split()], GAMES)
    assert complaint in capsys.readouterr().err


def test_without_qts_sockets_the_button_and_the_command_say_what_is_missing(player, monkeypatch):
    monkeypatch.setitem(sys.modules, "controllers.battleship.network.lobby", None)
    player.click("battleship_network")
    assert player.notice.startswith("Network play does not load")
    player.click("dismiss_notice")
    player.command("battleship", "--host", "127.0.0.1:0")
    assert player.notice.startswith("Network play does not load")


@pytest.mark.parametrize(
    ("port", "opened", "shown"), [(PORT, True, False), (PORT, False, True), (PORT + 1, True, True)]
)
def test_the_port_is_out_of_sight_while_the_usual_one_works(ana, port, opened, shown):
    ana.host()
    addresses = [Address("127.0.0.1", port)] if opened else []
    ana.controller.network.lobby.page.hosting.show_host("Ana", addresses, port)
    assert ana.player.sees("port") == shown
