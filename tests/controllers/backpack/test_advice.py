import threading
from decimal import Decimal

import pytest

from models.backpack.advice import solver
from tests.controllers.backpack.party import (
    HOPELESS,
    TRAP,
    follow_hints,
    launch,
    play,
    where,
)
from tests.games import campaign_starts
from views.backpack.cards.card import ItemCard


def hold_the_worker(player):
    gate = threading.Event()
    player.shell.services.worker.submit(gate.wait)
    game = player.controller("backpack")
    game.begin(game.start_for(TRAP, "A test", game.usual_options()))
    return game, gate


def unproven(monkeypatch, value, packing):
    answer = solver.Solution(Decimal(value), packing, Decimal(110))
    monkeypatch.setattr(solver, "solve", lambda *_, **__: answer)


def marked(player):
    cards = player["review_panel"].findChildren(ItemCard)
    return {c.face.item.name: c.accent.name for c in cards if c.isVisible() and c.accent.value[1]}


def test_a_hint_is_drawn_on_the_card_and_on_where_it_goes(player):
    play(player, TRAP)
    player.click("item_0", "pack_0", "hint")
    assert player.status == "Take out the Crown."
    assert player["item_0"].accessibleName().endswith("hinted")
    assert player["ground"].accessibleName() == "Hint: leave it here"
    player.press("Delete", "H")
    assert player.status.startswith("Give the Vase to")
    assert player["pack_0"].note.text() == "Hint: put it here"
    player.press("1")
    assert where(player, "item_1") == "pack_0" and "Hint" not in player["pack_0"].note.text()


@pytest.mark.parametrize("number", [9, 23])
def test_following_the_hints_on_the_board_ends_at_the_best_for_two_stars(player, number):
    game = player.controller("backpack")
    game.begin(campaign_starts("backpack")[number])
    player.settle()
    player.click("item_0", "pack_0")
    follow_hints(player)
    assert "the best there is" in player.status and game.play.result.stars == 2


def test_a_hint_brings_out_a_card_that_the_filter_hides(player):
    play(player, TRAP)
    player.pick("filter_legendary")
    assert not player.sees("item_1")
    follow_hints(player)
    assert "Carried 100" in player.status


def test_a_hint_asked_before_the_solver_has_finished_comes_afterwards(player):
    game, gate = hold_the_worker(player)
    player.click("hint", wait=False)
    assert "Working out" in player.status and not game.play.hinted
    gate.set()
    player.settle()
    assert player.status.startswith("Give the Vase") and game.play.hinted


def test_a_move_calls_off_a_hint_that_has_not_come_and_it_costs_no_star(player):
    game, gate = hold_the_worker(player)
    player.click("hint", "item_0", "pack_0", wait=False)
    gate.set()
    player.settle()
    assert "has the Crown" in player.status and not game.play.hinted


def test_setting_off_wins_at_once_and_the_stars_follow(player):
    game, gate = hold_the_worker(player)
    player.click("item_0", "pack_0", "set_off", wait=False)
    assert player.status.startswith("You win! Carried 70.")
    gate.set()
    player.settle()
    assert "30 short of the best" in player.status and game.play.result.stars == 1


def test_hints_work_after_a_reload_when_only_the_mark_is_stored(player):
    play(player, TRAP)
    player.click("item_0", "pack_0")
    player.restart()
    assert launch(player).play.target == (100, True)
    follow_hints(player)
    assert "Carried 100" in player.status


def test_a_best_without_a_proof_is_only_the_best_found(player, monkeypatch):
    unproven(monkeypatch, 98, (None, 0, None, 0))
    game = play(player, TRAP)
    assert player["goal"].text() == "Three stars for the best found"
    player.click("set_off", "review")
    assert "short of the best found" in player.status
    assert game.page.review.best.text() == "Best found: 98"


def test_a_later_search_that_falls_short_does_not_pass_for_the_best(player, monkeypatch):
    play(player, TRAP)
    player.click("item_0", "pack_0")
    player.restart()
    unproven(monkeypatch, 70, (0, None, None, None))
    game = launch(player)
    player.click("hint")
    assert "the best found is 100" in player.status
    player.click("set_off", "review")
    assert game.page.review.best.text() == "Best found this time: 70"


def test_a_level_with_no_solution_says_so_and_gives_no_hint(player):
    game = play(player, HOPELESS)
    assert player.status.startswith("No solution. The required items cannot all fit")
    player.click("hint")
    assert "no hint" in player.status and not game.play.hinted


def test_a_packing_that_the_solver_missed_is_reviewed_as_the_best_found(player, monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *_, **__: solver.NoSolution(proven=False))
    game = play(player, TRAP)
    player.click("item_0", "pack_0", "set_off", "review")
    assert game.page.review.best.text() == "Best found: 70"


def test_the_review_marks_the_difference_and_tells_of_greed(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "item_3", "pack_0", "set_off", "review")
    review = game.page.review
    assert (review.yours.text(), review.best.text()) == ("Yours: 98", "The best: 100")
    assert marked(player) == {"Bell": "DROPPED", "Harp": "ADDED"}
    assert review.greed.text().endswith("would have carried 70, 28 less than you.")
    assert "You win" in player.status and game.play.result.stars == 2
    player.press("Esc")
    assert not player.sees("review_panel") and where(player, "item_3") == "pack_0"


def test_copying_the_review_does_not_earn_the_third_star(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "set_off", "review", "undo", "item_2", "pack_0", "set_off")
    assert "the best there is" in player.status and game.play.result.stars == 2


def test_the_review_of_a_best_packing_marks_nothing_and_is_no_hint(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "item_2", "pack_0", "set_off", "review")
    assert not marked(player) and not game.play.hinted
