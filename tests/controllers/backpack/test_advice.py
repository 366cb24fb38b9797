import threading
from decimal import Decimal

import pytest

from models.backpack.advice import solver
from tests.controllers.backpack.party import (
    HEADER,
    HOPELESS,
    PEBBLES,
    TRAP,
    follow_hints,
    launch,
    play,
    where,
)
from tests.games import campaign_starts
from views.backpack.board.block import Block

COST = "With Crown you carry at most 70, not 100."


def hold_the_worker(player):
    gate = threading.Event()
    player.session("backpack").services.worker.submit(lambda: gate.wait(60))
    game = player.controller("backpack")
    game.session.begin(game.session.game_class.start_of(game.session.spec.name, TRAP, "A test"))
    return game, gate


def unproven(monkeypatch, value, packing):
    answer = solver.Solution(Decimal(value), packing, Decimal(110))
    monkeypatch.setattr(solver, "solve", lambda *_, **__: answer)


def marked(player):
    blocks = player["review_panel"].findChildren(Block)
    return {c.face.name: c.accent.name for c in blocks if c.isVisible() and c.accent.icon}


def test_a_hint_gives_a_reason_and_then_shows_the_step_on_the_board(player):
    game = play(player, TRAP)
    player.click("item_0", "pack_0", "hint")
    assert player.status == f"{COST} Press Hint again to see what to do."
    assert game.session.play.hinted and player["gauge"].scene.most_stars == 3
    assert player["item_0"].accessibleName().endswith("hinted")
    assert "Hint" not in player["ground"].accessibleName()
    player.click("hint")
    assert player.status == f"{COST} Take out Crown."
    assert player["ground"].accessibleName() == "Hint: leave it here"
    player.press("Delete", "H", "H")
    assert player.status == "Without Vase you carry at most 96, not 100. Give Vase to Ann."
    assert player["pack_0"].remark == "Hint: put it here"
    player.press("1")
    assert where(player, "item_1") == "pack_0" and "Hint" not in player["pack_0"].remark


def test_a_hint_at_the_best_packing_costs_nothing(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "item_2", "pack_0", "hint")
    assert player.status.endswith("Set off.") and not game.session.play.hinted


@pytest.mark.parametrize("number", [9, 31, 42, 56])
def test_following_the_hints_on_the_board_ends_at_the_best_with_help(player, number):
    game = player.controller("backpack")
    game.session.begin(campaign_starts("backpack")[number])
    player.settle()
    player.click("item_0", "pack_0")
    follow_hints(player)
    assert "the best there is" in player.status and game.session.play.result.hinted


def test_a_hint_brings_out_a_block_that_the_filter_hides(player):
    play(player, TRAP + PEBBLES)
    player.pick("filter_legendary")
    assert not player.sees("item_1")
    follow_hints(player)
    assert "Carried 100" in player.status


def test_a_hint_asked_before_the_solver_has_finished_comes_afterwards(player):
    game, gate = hold_the_worker(player)
    player.click("hint", wait=False)
    assert "Working out" in player.status and not game.session.play.hinted
    gate.set()
    player.settle()
    assert player.status.startswith(COST) and game.session.play.hinted


def test_a_move_calls_off_a_hint_that_has_not_come_and_it_costs_no_star(player):
    game, gate = hold_the_worker(player)
    player.click("hint", "item_0", "pack_0", wait=False)
    gate.set()
    player.settle()
    assert "Crown is in" in player.status and not game.session.play.hinted


def test_a_journey_that_ends_before_the_best_is_known_waits_for_its_verdict(player):
    game, gate = hold_the_worker(player)
    player.click("item_0", "pack_0", "set_off", wait=False)
    assert player.status.startswith("You have set off. Carried 70.")
    assert "win" not in player.sounds and not player.sees("next")
    gate.set()
    player.settle()
    assert player.status.startswith("You lose") and player.sounds[-1] == "lose"
    assert player.store.entries()[0].state == "lost" and game.session.play.result.stars == 0


def test_hints_work_after_a_reload_when_only_the_mark_is_stored(player):
    play(player, TRAP)
    player.click("item_0", "pack_0")
    player.restart()
    assert launch(player).session.play.target[:2] == (100, True)
    follow_hints(player)
    assert "Carried 100" in player.status


def test_a_best_without_a_proof_is_only_the_best_found(player, monkeypatch):
    unproven(monkeypatch, 98, (None, 0, None, 0))
    game = play(player, TRAP)
    assert player["gauge"].scene.note == "Stars go by the best found so far"
    player.click("item_2", "pack_0", "item_3", "pack_0", "set_off", "review")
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
    assert player.status.startswith("No solution. The required things cannot all fit")
    player.click("hint")
    assert "no hint" in player.status and not game.session.play.hinted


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
    assert review.greed.text().endswith("first gives 70.")
    assert review.moral.text() == "Without Harp you carry at most 98, not 100."
    assert "You win" in player.status and game.session.play.result.stars == 2
    player.press("Esc")
    assert not player.sees("review_panel") and where(player, "item_3") == "pack_0"


def test_back_leads_from_the_review_to_the_packs_and_only_then_away(player):
    game = play(player, TRAP)
    player.click("item_0", "pack_0", "set_off", "review", "back")
    assert where(player, "item_0") == "pack_0"
    player.click("back")
    assert player.window.page is not game.page


def test_copying_the_review_counts_as_help(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "set_off", "review", "undo", "item_2", "pack_0", "set_off")
    assert "the best there is" in player.status and game.session.play.result.hinted


def test_the_review_of_a_best_packing_marks_nothing_and_is_no_hint(player):
    game = play(player, TRAP)
    player.click("item_1", "pack_0", "item_2", "pack_0", "set_off", "review")
    assert not marked(player) and not game.session.play.hinted


def test_a_list_without_values_is_never_told_that_its_packing_is_the_best(player):
    game = play(player, HEADER + "Ann,,,5\nTarp,1,0,,yes\nQuilt,2,0\n")
    for buttons in (["hint"], ["hint"], ["item_0", "pack_0"], ["hint"], ["set_off"], ["review"]):
        player.click(*buttons)
        assert "best there is" not in player.status
    assert "nothing that fits is worth anything" in player.status
    assert game.page.review.moral.text().startswith("Nothing that fits is worth")
    assert "best" not in game.page.review.best.text()


def test_treasure_that_is_too_heavy_is_not_said_to_be_worth_nothing(player):
    play(player, "name,weight,value,capacity\nAnn,,,5\nAnvil,9,70,\n")
    player.click("hint")
    assert player.status == "Nothing that fits is worth anything. Set off."
    player.click("set_off")
    assert "Carried 0, as nothing that fits is worth anything" in player.status
