import random

import pytest

from models.battleship.battle.moves import Hide, Place
from models.battleship.network import wording
from models.battleship.network.messages import GameOver, Notification, Shoot
from models.battleship.network.writing import encode_message
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.fairness import Trust, audit, commitment, possible
from models.battleship.remote.moves import Launch, Reveal
from models.battleship.rules import Cell, Shot
from models.battleship.rules.fleet import answer
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import STANDARD, RuleSet
from tests.models.battleship.brute_force import SMALL_RULES, all_fleets
from tests.models.battleship.network.table import Table, as_knavalbattle

RULES = RuleSet(6, (2,))
PLACED, MOVED = (ship_at((0, 0), 2, False),), (ship_at((5, 4), 2, False),)


def cheating(*, answers_for, shows):
    """A guest's game against a host that committed to PLACED, and fires at nothing but water."""
    table = Table(RULES)
    table.exchange()
    for seat in table.seats:
        seat.play.make(Place(0, (0, 0, False)))
        seat.play.make(Hide())
        seat.hear(b"")
    table.exchange()
    guest, tried = table.guest, []
    for turn, cell in enumerate([Cell(0, 0), *MOVED[0]]):
        table.tell_guest(Shoot(Cell(3, turn)))
        guest.play.make(Launch((cell,)))
        table.tell_guest(Notification(answer(answers_for, tried, cell, RULES.rules)))
        tried.append(cell)
    assert guest.battle.winner == 0 and not guest.play.game.over
    table.tell_guest(GameOver(shows, table.host.remote.pairing.salt))
    return guest


def test_a_peer_that_lies_about_a_hit_is_exposed():
    guest = cheating(answers_for=MOVED, shows=PLACED)
    assert wording.outcome(guest.play.game).endswith("False: Ana's answer at A1 was untrue.")
    assert guest.play.result.summary == "Won against Ana in 3 shots · false"


def test_a_peer_that_moves_a_ship_is_exposed():
    guest = cheating(answers_for=MOVED, shows=MOVED)
    assert wording.outcome(guest.play.game).endswith("not where they were at the start.")
    assert guest.remote.audit.trust is Trust.FALSE


def test_a_loss_to_a_liar_is_no_loss():
    def hide_hits(data):
        return data.replace(b"<fieldstate>1<", b"<fieldstate>99<").replace(
            b">true</death", b"></death"
        )

    table = Table(STANDARD, tamper=hide_hits)
    table.play_out()
    assert table.guest.remote.audit.trust is Trust.FALSE
    assert table.guest.play.result.won is None
    assert wording.score(table.guest.play.game) == "You won 0, lost 0"


def test_an_answer_that_no_fleet_could_give_ends_the_game_at_once():
    sunk = b"<fieldstate>1</fieldstate><death>true</death><length>5</length>"
    table = Table(STANDARD, tamper=lambda data: data.replace(b"<fieldstate>99</fieldstate>", sunk))
    table.play_out()
    assert table.guest.remote.ending is EarlyEnd.IMPOSSIBLE
    assert len(table.guest.battle.shots(0)) < 3
    assert table.host.remote.ending is EarlyEnd.PEER_OBJECTED


def test_a_wreck_on_cells_that_were_never_hit_is_impossible():
    table = as_knavalbattle()
    table.play_out(until=lambda: table.guest.protocol and table.guest.remote.in_flight)
    (cell,) = table.guest.remote.in_flight
    wreck = ship_at(cell, 2, True)
    table.guest.hear(encode_message(Notification(Shot(cell, True, 2), wreck)))
    assert table.guest.remote.ending is EarlyEnd.IMPOSSIBLE


def test_a_peer_that_leaves_before_the_reveal_is_unverified():
    table = Table(RULES, tamper=lambda data: data.split(b'<kmessage><msgtype type="GameOver"')[0])
    table.play_out()
    assert not table.guest.play.game.over
    table.guest.protocol.call_off(EarlyEnd.YOU_LEFT)
    assert table.guest.play.result.won is (table.guest.battle.winner == 0)
    assert table.guest.play.result.summary.endswith("· unverified")


def test_a_commitment_binds_the_rules_the_game_the_role_the_salt_and_the_fleet():
    pairing = Table(RULES).host.remote.pairing
    hashes = {
        commitment(RULES, pairing, 0, "ab", PLACED),
        commitment(RULES._replace(touching=False), pairing, 0, "ab", PLACED),
        commitment(RULES, pairing._replace(series="cd"), 0, "ab", PLACED),
        commitment(RULES, pairing._replace(number=1), 0, "ab", PLACED),
        commitment(RULES, pairing, 1, "ab", PLACED),
        commitment(RULES, pairing, 0, "ac", PLACED),
        commitment(RULES, pairing, 0, "ab", MOVED),
    }
    assert len(hashes) == 7 and len(pairing.salt) == 32


@pytest.mark.parametrize("ships", [(), PLACED + MOVED, (ship_at((5, 5), 2, False),)])
def test_a_committed_fleet_must_still_keep_the_rules(ships):
    host = Table(RULES).host
    committed = commitment(RULES, host.remote.pairing, 1, "ab", ships)
    found = audit(host.battle, host.remote.pairing, committed, Reveal(ships, "ab"))
    assert found.sentence == "False: {name}'s fleet broke the rules."


@pytest.mark.parametrize("rules", [rules for rules in SMALL_RULES if rules.tell_sunk][::2])
def test_answers_are_possible_just_when_brute_force_finds_a_fleet(rules):
    fleets, rng = all_fleets(rules.size, rules.lengths, rules.touching), random.Random(1)
    outcomes = set()

    def answers(fleet, cells):
        return (answer(fleet, cells[:at], cell, rules) for at, cell in enumerate(cells))

    for _ in range(12):
        cells = rng.sample(list(rules.cells), rng.randint(4, len(rules.cells)))
        shots = [*answers(rng.choice(fleets), cells)][:-1]
        shots.append(Shot(cells[-1], *rng.choice([(False, None), (True, None), (True, 2)])))
        fits = any(all(map(Shot.__eq__, answers(fleet, cells), shots)) for fleet in fleets)
        assert possible(shots, rules) == fits
        outcomes.add(fits)
    assert outcomes == {True, False}
