from ipaddress import IPv4Interface

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import network_fuzz
from models.battleship.network.knavalbattle import KNAVALBATTLE_FLEETS
from models.battleship.network.messages import (
    LONGEST_CHAT,
    LONGEST_NAME,
    Begin,
    Chat,
    Encrypted,
    GameOptions,
    GameOver,
    Header,
    Nick,
    Notification,
    Ping,
    Reject,
    Restart,
    Shoot,
    Ticket,
    one_line,
)
from models.battleship.network.reading import LONGEST_MESSAGE
from models.battleship.network.writing import encode_message
from models.battleship.remote.address import Address, address_to_host, address_to_join, nearest
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.rules import Cell, Shot
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import RULE_SETS
from tests.models.battleship.network.table import read

cells = st.builds(Cell, st.integers(0, 11), st.integers(0, 11))
ships = st.builds(ship_at, cells, st.integers(1, 5), st.booleans())
secrets = st.text("0123456789abcdef", max_size=64)
messages = st.one_of(
    st.sampled_from([Header(), Restart(), Ping(), Reject("left")]),
    st.builds(Header, st.integers(1, 9), st.binary()),
    st.builds(Encrypted, st.binary()),
    st.builds(Ticket, st.binary()),
    st.builds(GameOptions, st.sampled_from([*RULE_SETS.values(), *KNAVALBATTLE_FLEETS.values()])),
    st.text().map(lambda text: Nick(one_line(text, LONGEST_NAME))),
    st.text().map(lambda text: Chat(one_line(f"{text}</kmessage>&a;\uffff", LONGEST_CHAT))),
    st.builds(Begin, secrets),
    st.builds(Shoot, cells),
    st.builds(Notification, st.builds(Shot, cells, st.booleans(), st.none() | st.integers(1, 5))),
    ships.map(lambda ship: Notification(Shot(ship[0], True, len(ship)), ship)),
    st.builds(GameOver, st.lists(ships, max_size=12).map(tuple), secrets),
)


def message(kind, fields=""):
    return f"<kmessage><msgtype>{kind}</msgtype>{fields}</kmessage>".encode()


@given(st.lists(messages, max_size=8), st.randoms(use_true_random=False))
def test_messages_read_back_wherever_the_stream_is_cut(sent, rng):
    stream = b"".join(map(encode_message, sent))
    assert stream.isascii()
    assert read(*network_fuzz.pieces(stream, rng)) == sent


def test_knavalbattles_own_form_is_read_a_byte_at_a_time():
    stream = (
        '<!DOCTYPE kmessage>\n<kmessage>\n <msgtype type="Chat">8</msgtype>\n'
        " <chat>é &lt;3 ></chat>\n <nickname>Kay</nickname>\n</kmessage>\n\n"
        '<!DOCTYPE kmessage>\n<kmessage>\n <msgtype type="Notification">5</msgtype>\n'
        " <fieldx>7</fieldx>\n <fieldy>2</fieldy>\n <fieldstate>1</fieldstate>\n"
        " <death>true</death>\n <xstart>7</xstart>\n <xstop>7</xstop>\n <ystart>1</ystart>\n"
        " <ystop>2</ystop>\n</kmessage>\n\n"
    ).encode()
    assert read(*(bytes([byte]) for byte in stream)) == [
        Chat("é <3 >"),
        Notification(Shot(Cell(2, 7), True, 2), (Cell(1, 7), Cell(2, 7))),
    ]


def test_on_the_wire_x_is_the_column_and_0_is_down():
    assert b"<fieldx>3</fieldx><fieldy>9</fieldy>" in encode_message(Shoot(Cell(9, 3)))
    assert b"<ship4>9 5 0</ship4>" in encode_message(GameOver((ship_at((5, 9), 4, True),)))


def test_unknown_messages_and_fields_are_passed_over():
    assert read(message(77, "<x/>"), message(7, "<colour>red</colour>")) == [Ping(), Restart()]


def test_names_and_chat_are_short_and_stay_text():
    name, chat = read(
        message(2, f"<nickname>&#x202E;A\n&lt;b&gt;\x1b{'n' * 500}</nickname>"),
        message(8, f"<chat>{'x' * 5000}</chat>"),
    )
    assert name == Nick("A <b>\ufffd" + "n" * (LONGEST_NAME - 6))
    assert chat == Chat("x" * LONGEST_CHAT)


@pytest.mark.parametrize(
    ("stream", "ending"),
    [
        (
            b'<!DOCTYPE kmessage [<!ENTITY a "b">]>' + message(8, "<chat>&a;</chat>"),
            EarlyEnd.GARBLED,
        ),
        (message(8, "<chat>&a;</chat>"), EarlyEnd.GARBLED),
        (b"GET / HTTP/1.1\r\n\r\n</kmessage>", EarlyEnd.GARBLED),
        (message("four"), EarlyEnd.GARBLED),
        (message(4, "<fieldx>1</fieldx>"), EarlyEnd.GARBLED),
        (message(3, "<commitment>xyz</commitment>"), EarlyEnd.GARBLED),
        (message(6, "<ship999999>0 0 0</ship999999>"), EarlyEnd.GARBLED),
        (message(101, "<box>é</box>"), EarlyEnd.GARBLED),
        (b" " * LONGEST_MESSAGE, EarlyEnd.TOO_LONG),
        (message(8, f"<chat>{'x' * LONGEST_MESSAGE}</chat>"), EarlyEnd.TOO_LONG),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_not_battleship_is_refused_with_a_reason(stream, ending):
    with pytest.raises(ProtocolError) as caught:
        read(stream)
    assert caught.value.ending is ending


@given(st.lists(messages, min_size=1, max_size=4), st.randoms(use_true_random=False))
def test_a_damaged_stream_raises_nothing_but_our_own_error(sent, rng):
    stream = network_fuzz.damage(b"".join(map(encode_message, sent)), rng)
    whole = network_fuzz.check_reader([stream])
    assert network_fuzz.check_reader(network_fuzz.pieces(stream, rng)) == whole


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.0.2.7 ", Address("192.0.2.7", 54321)),
        ("１９２．０．２．７:99", Address("192.0.2.7", 99)),
        ("ana.local:5000", Address("ana.local", 5000)),
        ("kbattleship://ana:1/", Address("ana", 1)),
        ("::1", Address("::1", 54321)),
        ("[::1]:7", Address("::1", 7)),
    ],
)
def test_an_address_to_join_is_read_as_people_type_it(typed, address):
    assert address_to_join(typed) == address == address_to_join(str(address))


@pytest.mark.parametrize("typed", ["54321", "192.0.2", "a b", "a:0", "a:70000", "a@b", "[::1"])
def test_a_bad_address_is_quoted_back(typed):
    with pytest.raises(ValueError, match="“"):
        address_to_join(typed)


def test_a_host_gives_a_port_and_perhaps_an_address():
    assert address_to_host("5000") == Address("", 5000)
    assert address_to_host("localhost:0") == Address("127.0.0.1", 0)
    assert [address_to_host(t).loopback for t in ("1", "127.0.0.2:1", "[::1]:1")] == [0, 1, 1]
    with pytest.raises(ValueError, match="neither a port nor an IP address"):
        address_to_host("ana")


def test_of_a_hosts_addresses_the_one_on_our_network_is_called():
    own = [IPv4Interface("198.51.100.1/24"), IPv4Interface("192.0.2.5/24")]
    assert nearest(["198.51.100.1", "203.0.113.9", "192.0.2.7"], own) == "192.0.2.7"
