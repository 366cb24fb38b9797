"""Every rule set is played, stored and shared, and a fleet that cannot be placed is refused."""

import json
from itertools import combinations_with_replacement

import pytest

from models import LevelError
from models.battleship import Rules, level_file, new_hider, new_shooter, odds
from models.battleship.battle.moves import Arrange
from models.battleship.battle.sea import Sea
from models.battleship.battle.setup import BattleMode, Setup
from models.battleship.bots.roster import OPPONENTS
from models.battleship.counting.best_odds import best_odds
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.exact_odds import to_odds
from models.battleship.counting.sampling import sample
from models.battleship.game import BattleshipGame
from models.battleship.players.record import records, series_of, series_title
from models.battleship.rules import cells_of, layout_on
from models.battleship.rules.fleet import answer, split, still_fitting, stored
from models.battleship.rules.packing import packed_fleet
from models.battleship.rules.placements import placements
from models.battleship.rules.rule_sets import RULE_SETS, RuleSet, Turn
from models.battleship.starts import hidden_start, layout_of, own_start
from models.cancel import never_cancel
from models.files.document import Document
from models.play.game import IllegalMove
from models.play.record import Result

ALL = {
    **RULE_SETS,
    "crowded": RuleSet(6, (3,) * 12),
    "large": RuleSet(12, (5, 4, 2, 1), False, Turn.SALVO),
}
FORMS = BattleshipGame.json_forms


def ready_game(rule_set, rival="hunter"):
    game = BattleshipGame(hidden_start(Setup(BattleMode.FLEET, rival, rule_set), 1))
    game.apply(Arrange(tuple(map(stored, new_hider("uniform", 2).hide(rule_set.rules)))))
    return game


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("rival", [each.name for each in OPPONENTS])
def test_every_rival_plays_every_rule_set_to_the_end_and_the_record_replays(name, rival):
    game = ready_game(ALL[name], rival)
    written = [FORMS.write_move(Arrange(tuple(map(stored, game.battle.fleets[0]))))]
    while not game.over:
        move = game.guess(*sorted(game.battle.open_cells(0))[: game.battle.shots_due])
        game.apply(move)
        written.append(FORMS.write_move(move))
    options = json.loads(json.dumps(FORMS.write_options(game.start.options)))
    assert FORMS.read_options(options) == game.start.options
    again = BattleshipGame(game.start)
    for move in json.loads(json.dumps(written)):
        again.apply(FORMS.read_move(move))
    assert again.battle == game.battle
    assert game.battle.hits(game.battle.winner) == sum(ALL[name].lengths)


@pytest.mark.parametrize("touching", [True, False])
def test_a_fleet_is_packed_just_when_some_way_to_place_it_exists(touching):
    for count in range(1, 7):
        for lengths in combinations_with_replacement((4, 3, 2, 1), count):
            rules = Rules(size=4, lengths=lengths, touching=touching)
            table, fleet = placements(rules), packed_fleet(rules)
            exists = sum(lengths) <= 16 and table.first_fit([table.of_length[n] for n in lengths])
            assert bool(fleet) == bool(exists)
            assert not fleet or (still_fitting(fleet, rules), tuple(map(len, fleet))) == (
                fleet,
                lengths,
            )


def test_a_fleet_that_cannot_be_placed_is_refused_with_the_reason():
    assert "cannot be placed" in RuleSet(6, (4,) * 9).fault  # It has just the 36 cells.
    assert "without touching" in RuleSet(6, (5, 5, 5, 2), touching=False).fault
    assert not RuleSet(6, (5, 5, 5), touching=False).fault
    assert (
        FORMS.read_options({"mode": "fleet", "size": 6, "lengths": [4] * 9}).setup.rule_set
        == RuleSet()
    )


def test_a_salvo_has_a_shot_for_each_ship_afloat():
    game = ready_game(RULE_SETS["salvo"])
    theirs = game.battle.fleets[1]
    with pytest.raises(IllegalMove, match="5 shots"):
        game.guess(theirs[0][0])
    move = game.guess(*theirs[4], *theirs[3])
    assert len(move.replies) == 3


@pytest.mark.parametrize("name", ["captain", "density", "admiral"])
def test_the_computer_spreads_a_salvo_without_seeing_its_results(name):
    shooter = new_shooter(name, 0)
    shooter.start(Rules())
    salvo = shooter.aim_salvo(5)
    assert (len(set(salvo)), shooter.shots) == (5, [])
    if name != "captain":
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1 for a in salvo for b in salvo)


def test_the_cells_round_a_wreck_are_water_and_cannot_cost_a_turn():
    game = ready_game(RULE_SETS["sea-battle"])
    (boat,) = game.battle.fleets[1][-1]
    game.apply(game.guess(boat))
    around = {c for c in Rules().cells if max(abs(c.row - boat.row), abs(c.col - boat.col)) == 1}
    assert Sea.of(game.battle, 1, open_=False).cleared == around
    with pytest.raises(IllegalMove, match="water"):
        game.guess(min(around))


@pytest.mark.parametrize("name", ALL)
def test_a_layout_keeps_its_board_and_ships_in_a_file_or_a_code(name):
    start = hidden_start(Setup(BattleMode.FLEET, "hunter", ALL[name]), 3)
    shared = FORMS.read_options(json.loads(json.dumps(FORMS.write_shared(start.options))))
    assert level_file.write(layout_of(start.level)) == start.level
    assert BattleshipGame(own_start(start.level, shared)).battle == BattleshipGame(start).battle


def test_a_layout_for_another_board_reads_as_a_spreadsheet_saves_it():
    rules = RULE_SETS["quick"].rules
    fleet = new_hider("uniform", 1).hide(rules)
    clean = level_file.write(layout_on(fleet, rules))
    saved = clean.replace(",", ";").replace("3 2\n", "3 2;;;;;;\n")
    assert layout_of(saved) == cells_of(fleet)
    assert set(split(layout_of(saved), rules)) == set(fleet)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Board 13, ships 2\n", "line 1: A board has from 6 to 12"),
        ("Board 6, ships 2\n110000\n00000\n", "line 3: this row has 5 cells where 6"),
        ("Board 6, ships 2\n110000\n", "only 1 of its 6 rows"),
        ("Board 6, ships 2\n" + "000000\n" * 7, "line 8: this is one row more"),
        ("Board 6, ships 2\n101000\n" + "000000\n" * 5, "do not make straight ships of 2"),
    ],
)
def test_a_faulty_layout_for_another_board_names_the_cause(text, cause):
    with pytest.raises(LevelError, match=cause):
        level_file.parse(Document.from_text(text))


def test_sampled_odds_are_close_to_the_counted_ones_and_only_those_are_called_exact():
    rules = Rules(size=7, lengths=(3, 2, 2, 1), touching=False)
    fleet = new_hider("uniform", 4).hide(rules)
    cells = [fleet[0][0], fleet[3][0], *(c for c in rules.cells[::9] if c not in cells_of(fleet))]
    shots = [answer(fleet, cells[:at], cell, rules) for at, cell in enumerate(cells)]
    evidence, exact = Evidence.of(shots, rules), odds(shots, rules)
    sampled = to_odds(evidence, *sample(evidence, never_cancel))
    assert sum(sampled, ()) == pytest.approx(sum(exact, ()), abs=0.02)
    assert best_odds(shots, rules) == (exact, True)
    assert not best_odds([], RULE_SETS["sea-battle"].rules).exact


def test_results_of_release_1_count_in_the_record_against_each_rival():
    quick = series_of(Setup(BattleMode.FLEET, "density", RULE_SETS["quick"]))
    old = [(True, "Density"), (False, "Density"), (True, "Random"), (None, "Two players")]
    found = records(Result(won, "", series) for won, series in [*old, (True, quick)])
    assert (found["density"], found["random"], found["captain"]) == ((2, 1), (1, 0), (0, 0))
    assert series_title(quick) == "Navigator, Quick"
