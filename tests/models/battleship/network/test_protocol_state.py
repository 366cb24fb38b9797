import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.battleship.battle.moves import Place
from models.battleship.network import handshake, wording
from models.battleship.network.channel import BURST, SILENT_SECONDS
from models.battleship.network.messages import (
    Begin,
    Chat,
    GameOptions,
    GameOver,
    Notification,
    Restart,
    Shoot,
)
from models.battleship.network.writing import encode_message
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.battleship.remote.fairness import Trust
from models.battleship.rules import Cell, Shot
from models.battleship.rules.fleet import answer
from models.battleship.rules.rule_sets import RULE_SETS, STANDARD, RuleSet, Turn
from models.play.game import IllegalMove
from tests.models.battleship.network.table import Table, as_knavalbattle, stored_copy

SMALL = [RuleSet(6, (3, 2, 1), touching, turn) for touching in (True, False) for turn in Turn]


def assert_agreed(table):
    """Both sides hold the same whole game, whose answers are true of the fleets."""
    host, guest = table.seats
    assert host.battle.log == tuple((1 - side, shot) for side, shot in guest.battle.log)
    assert {host.play.result.won, guest.play.result.won} == {True, False}
    for seat, other in (host, guest), (guest, host):
        assert seat.remote.audit.trust is Trust.VERIFIED
        assert sorted(seat.battle.fleets[1]) == sorted(other.battle.fleets[0])
        cells = [shot.cell for shot in seat.battle.shots(0)]
        fleet, rules = other.battle.fleets[0], seat.battle.setup.rules
        assert len(set(cells)) == len(cells)
        assert [answer(fleet, cells[:at], cell, rules) for at, cell in enumerate(cells)] == [
            *seat.battle.shots(0)
        ]
        assert stored_copy(seat.play).result == seat.play.result


def under_way(rule_set=STANDARD, shots=2):
    """A table at which it is the host's turn."""
    table = Table(rule_set)
    while not (
        table.guest.protocol
        and len(table.guest.battle.log) >= shots
        and table.host.battle.shooter == 0
    ):
        table.host.act(), table.exchange(), table.guest.act(), table.exchange(), table.exchange()
    return table


def call_is_unfinished(table):
    """Let the guest call, and see what the host makes of it before it answers."""
    host = table.host
    table.exchange()
    table.guest.hear(host.speak())
    host.channel.feed(table.guest.speak())
    (resumption,) = handshake.resumptions(host.channel, host.reader.read(), host.plays)
    unfinished = resumption.unfinished
    host.protocol = handshake.welcome_back(host.channel, resumption, "Ana")
    return unfinished


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set_is_played_to_a_verified_end(name):
    table = Table(RULE_SETS[name])
    table.play_out()
    assert_agreed(table)
    assert table.host.battle.log[0][0] == 0, "the host fires first"
    assert table.guest.play.start.title == f"{RULE_SETS[name].title} · against Ana"


@settings(max_examples=15)
@given(st.sampled_from(SMALL), st.integers(0, 10**6))
def test_no_shot_is_lost_or_doubled_wherever_the_stream_is_cut_or_broken(rule_set, seed):
    table, rng = Table(rule_set, seed), random.Random(seed)
    table.exchange()
    wires, fired = [b"", b""], {0: [], 1: []}
    while not all(seat.play.game.over for seat in table.seats):
        seat, other = table.seats[(side := rng.randrange(2))], table.seats[1 - side]
        if rng.random() < 0.5 and seat.act():
            fired[side] += seat.remote.in_flight
        wires[side] += seat.speak()
        cut = rng.choice([len(wires[side]), rng.randint(0, len(wires[side]))])
        other.hear(wires[side][:cut])
        wires[side] = wires[side][cut:]
        if rng.random() < 0.04:
            wires = [b"", b""]
            table.host.connect(), table.guest.connect()
    assert_agreed(table)
    for side, seat in enumerate(table.seats):
        assert [shot.cell for shot in seat.battle.shots(0)] == fired[side]


@pytest.mark.parametrize("fleet", ["four", "ten"])
def test_against_knavalbattle_we_decide_the_end_and_call_it_unverified(fleet):
    table = as_knavalbattle(3, fleet)
    table.play_out()
    assert table.guest.play.result.won is (table.host.battle.winner == 1)
    assert table.guest.play.result.summary.endswith("· unverified")
    assert sorted(table.guest.battle.fleets[1]) == sorted(table.host.battle.fleets[0])
    assert b"commitment" not in table.guest.said


def test_nothing_is_said_of_a_fleet_before_the_end():
    table = Table(STANDARD)
    table.play_out(until=lambda: table.host.battle.hits(0) == 16 or table.host.battle.hits(1) == 16)
    for seat in table.seats:
        assert seat.remote.pairing.salt.encode() not in seat.said
        assert b"xstart" not in seat.said and b"GameOver" not in seat.said
        assert seat.battle.fleets[1] == ()


def test_a_rematch_needs_both_keeps_the_score_and_changes_who_fires_first():
    table = Table(SMALL[0])
    table.play_out()
    first, salt = table.host.play, table.host.remote.pairing.salt
    table.guest.protocol.offer_rematch()
    table.exchange()
    assert table.host.play is first and table.host.events[-1] == Restart()
    table.host.protocol.offer_rematch()
    table.exchange()
    table.play_out()
    assert_agreed(table)
    assert table.host.battle.log[0][0] == 1 and table.host.remote.pairing.salt != salt
    won = first.result.won + table.host.play.result.won
    assert wording.score(table.host.play.game) == f"You won {won}, lost {2 - won}"
    assert wording.score(table.guest.play.game) == f"You won {2 - won}, lost {won}"


@pytest.mark.parametrize("asker", [0, 1])
def test_a_break_just_as_a_rematch_is_agreed_loses_nothing(asker):
    table = Table(SMALL[0])
    table.play_out()
    table.seats[asker].protocol.offer_rematch()
    table.exchange()
    table.seats[1 - asker].protocol.offer_rematch()
    table.host.connect(), table.guest.connect()
    assert call_is_unfinished(table)
    table.play_out()
    assert_agreed(table)
    assert [seat.remote.pairing.number for seat in table.seats] == [1, 1]


def test_after_a_finished_game_a_call_is_for_a_new_one():
    table = Table(SMALL[0])
    table.play_out()
    table.host.connect(), table.guest.connect()
    assert not call_is_unfinished(table)


def test_a_side_that_has_lost_its_record_cannot_go_on():
    table = under_way(shots=6)
    table.host.protocol.play = table.host.play.rewound(5)
    table.host.connect(), table.guest.connect()
    table.play_out()
    assert table.host.remote.ending is EarlyEnd.OUT_OF_STEP
    assert table.guest.play.game.over


@pytest.mark.parametrize(
    ("sent", "ending"),
    [
        (lambda tried: [Shoot(Cell(10, 0))], EarlyEnd.OFF_THE_BOARD),
        (lambda tried: [Shoot(Cell(0, -1))], EarlyEnd.OFF_THE_BOARD),
        (lambda tried: [Shoot(tried)], EarlyEnd.REPEATED),
        (lambda tried: [Shoot(Cell(9, 9)), Shoot(Cell(9, 8))], EarlyEnd.OUT_OF_TURN),
        (lambda tried: [Notification(Shot(Cell(9, 9), True))], EarlyEnd.OUT_OF_TURN),
        (lambda tried: [GameOver()], EarlyEnd.OUT_OF_TURN),
        (lambda tried: [Begin("ab")], EarlyEnd.RESTARTED),
        (lambda tried: [Chat("hi")] * (BURST + 1), EarlyEnd.FLOOD),
    ],
)
def test_a_peer_that_breaks_the_rules_ends_the_game_with_a_reason(sent, ending):
    table = under_way()
    guest = table.guest
    table.tell_guest(*sent(guest.battle.shots(1)[0].cell))
    assert guest.protocol.closed and guest.remote.ending is ending
    assert guest.play.result.won is None
    assert wording.outcome(guest.play.game) == f"No result. {ending.sentence('Ana')}"


def test_a_salvo_may_not_name_a_cell_twice():
    table = under_way(RULE_SETS["salvo"], 0)
    table.tell_guest(Shoot(Cell(1, 1)), Shoot(Cell(1, 1)))
    assert table.guest.remote.ending is EarlyEnd.REPEATED


@pytest.mark.parametrize("rules", [RuleSet(40), RuleSet(6, (5,) * 12), RuleSet(10, (9,))])
def test_rules_that_cannot_be_played_are_refused(rules):
    def offer(data):
        return data.replace(*(encode_message(GameOptions(each)) for each in (STANDARD, rules)))

    table = Table(STANDARD, tamper=offer)
    with pytest.raises(ProtocolError, match=EarlyEnd.BAD_RULES.value):
        table.exchange()


def test_calling_off_ends_the_game_on_both_sides_and_nothing_more_can_be_placed():
    table = Table(STANDARD)
    table.exchange()
    table.guest.protocol.call_off(EarlyEnd.YOU_LEFT)
    table.exchange()
    assert wording.outcome(table.host.play.game) == "No result. Ben called the game off."
    assert not table.host.play.can_undo
    with pytest.raises(IllegalMove):
        table.host.play.make(Place(0, (0, 0, True)))


def test_placing_can_be_undone_until_ready_even_if_the_other_side_is():
    table = Table(STANDARD)
    table.exchange()
    table.guest.act(), table.host.act(), table.host.act(), table.exchange()
    assert table.guest.play.can_undo and not table.host.play.can_undo
    table.guest.play.undo()
    assert not table.guest.play.can_undo


def test_silence_is_noticed_and_a_ping_ends_it():
    table = under_way()
    for _ in range(SILENT_SECONDS):
        assert not table.guest.channel.silent
        table.guest.channel.tick()
    assert table.guest.channel.silent
    table.host.channel.tick()
    table.exchange()
    assert not table.guest.channel.silent
