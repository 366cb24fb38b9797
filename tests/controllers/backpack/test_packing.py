import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from models.backpack.rules.moves import Put, Swap, TakeOut
from tests.controllers.backpack.party import (
    BOOK,
    ERRAND,
    GEM,
    IDOL,
    PEBBLES,
    POTION,
    RANGER,
    SCOUT,
    SWORD,
    TRAP,
    corner,
    drag,
    first_outing,
    follow_hints,
    hover,
    launch,
    on_ground,
    play,
    tap,
    where,
)
from tests.games import campaign_starts


@pytest.fixture
def game(player):
    return first_outing(player)


def test_the_reference_run_wins(player, game):
    assert "Drag each" in player.status
    player.click(SWORD, RANGER, POTION, SCOUT, SWORD, SCOUT)
    assert player.status == "OVER CAPACITY: Iron Sword would be 3 kg too heavy for Scout."
    assert player[SCOUT].remark == "OVER CAPACITY by 3 kg"
    assert where(player, SWORD) == RANGER
    player.click(IDOL, RANGER, BOOK, RANGER, GEM, SCOUT)
    assert player[RANGER].accessibleName() == "Ranger, 19 of 20 kg, 1 kg free"
    assert player[SCOUT].accessibleName() == "Scout, 1.9 of 3 kg, 1.1 kg free"
    assert player["gauge"].accessibleName().startswith("Value carried: 354")
    assert (
        player.status == "354 is the best there is! Set off to finish."
        and player.sounds[-1] == "best"
    )
    player.click("set_off")
    assert player.status == "You win! Carried 354, the best there is."
    assert game.session.play.result.stars == 3


def test_the_first_outing_keeps_its_stars(player, game):
    player.press("2", "1", "1", "1", "1", "G")
    player.restart()
    assert player.store.stars("backpack") == {"campaign/first-outing": 3}


def test_play_opens_the_first_journey_without_a_star(player):
    first, second = campaign_starts("backpack")[:2]
    assert launch(player).session.play.start == first
    player.click("set_off")
    assert launch(player).session.play.start == first
    follow_hints(player)
    assert launch(player).session.play.start == second


def test_packs_from_the_command_line_carry_the_first_outing_for_no_stars(player):
    game = launch(player, "--packs", "7,1.5,2")
    assert player["pack_1"].accessibleName().startswith("Pack 2, 0 of 1.5 kg")
    assert player.sees("pack_2") and len(on_ground(player)) == 5
    follow_hints(player)
    assert game.session.play.result.won and not player.store.stars("backpack")


@pytest.mark.parametrize("on_cross", [False, True])
def test_a_click_on_a_block_in_a_pack_is_a_click_on_that_pack(player, game, on_cross):
    player.click(IDOL, RANGER, SWORD)
    tap(player, IDOL, corner(player, IDOL) if on_cross else None)
    assert where(player, SWORD) == where(player, IDOL) == RANGER


def test_every_part_of_a_pack_takes_the_item(player, game):
    box = player[RANGER].rect()
    for item, part in ((SWORD, box.center()), (GEM, box.bottomLeft()), (BOOK, box.topRight())):
        player.click(item)
        tap(player, RANGER, part)
        assert where(player, item) == RANGER


def test_an_item_is_dragged_in_across_and_out(player, game):
    for place in (RANGER, SCOUT, "ground"):
        drag(player, GEM, place)
        assert where(player, GEM) == place
    assert game.session.play.moves == [Put(4, 0), Put(4, 1), TakeOut(4)]


def test_a_drag_that_ends_nowhere_or_is_called_off_moves_nothing(player, game):
    drag(player, GEM, "status")
    assert "Holding" not in player.status
    let_go = drag(player, GEM, RANGER, let_go=False)
    assert player.status == "Ranger has room for Precious Gem: +99."
    player.press("Esc")
    let_go()
    assert not game.session.play.moves and player.sees("set_off")


def test_each_bag_previews_the_item_in_hand(player, game):
    player.click(SWORD)
    assert player[RANGER].remark == "14.5 kg to spare: +60"
    assert player[RANGER].on_offer.width() == pytest.approx(player[SWORD].width(), abs=1)
    assert player[SCOUT].remark == "2.5 kg too heavy"
    player.click(SWORD)
    assert player[SCOUT].remark == "3 kg free" and not player[RANGER].on_offer


def test_a_drop_on_a_packed_block_joins_it_if_there_is_room_and_else_swaps_in_one_move(
    player, game
):
    player.click(GEM, SCOUT)
    drag(player, POTION, GEM)
    let_go = drag(player, BOOK, GEM, let_go=False)
    assert player.status == "Swap Book of Spells with Precious Gem: −9."
    let_go()
    assert game.session.play.moves[1:] == [Put(1, 1), Swap(3, 4)]
    assert [block.objectName() for block in player[SCOUT].blocks] == [BOOK, POTION]
    player.restart()
    first_outing(player)
    player.click("undo")
    assert (where(player, GEM), where(player, BOOK)) == (SCOUT, "ground")


def test_a_swap_between_packs_is_refused_where_the_other_block_would_stick_out(player):
    play(player, ERRAND)
    player.click("item_1", "pack_0", "item_2", "pack_1")
    drag(player, "item_2", "item_1")
    assert player["pack_1"].remark == "OVER CAPACITY by 1 kg"
    assert (where(player, "item_1"), where(player, "item_2")) == ("pack_0", "pack_1")


def test_a_click_never_swaps_but_x_does_under_the_pointer_or_the_cursor(player):
    game = play(player, TRAP)
    player.click("item_0", "pack_0", "item_1")
    tap(player, "item_0")
    assert player.status.startswith("OVER CAPACITY") and len(game.session.play.moves) == 1
    tap(player, "item_1")
    hover(player, "item_0")
    assert player.status.endswith("Press X to swap it with Crown.")
    player.press("X")
    hover(player, "status")
    player.press("Up", "Left", "Left", "X", "X")
    assert player.status.startswith("Point at something")
    player.press("Down", "Right", "X")
    assert game.session.play.moves[1:] == [Swap(1, 0), Swap(0, 1)]


def test_the_cross_the_ground_and_the_right_button_all_take_out(player, game):
    player.click(SWORD, RANGER, GEM, RANGER, BOOK, RANGER)
    tap(player, SWORD, corner(player, SWORD))
    player.click(GEM, "ground")
    player.click(BOOK, button=Qt.RightButton)
    assert len(on_ground(player)) == 5
    assert player.sounds[-3:] == ["lift"] * 3


def test_with_a_packed_item_in_hand_a_loose_one_is_picked_up_instead(player, game):
    player.click(SWORD, RANGER, SWORD, GEM, SCOUT)
    assert (where(player, SWORD), where(player, GEM)) == (RANGER, SCOUT)


def test_a_double_click_packs_and_unpacks(player, game):
    for place in (RANGER, "ground"):
        card = player[IDOL]
        QTest.mouseClick(card, Qt.LeftButton)
        QTest.mouseDClick(card, Qt.LeftButton)
        assert where(player, IDOL) == place


def test_digits_alone_pack_the_whole_party(player, game):
    player.press("2", "1", "1", "1", "1", "G")
    assert "You win! Carried 354" in player.status
    player.press("Return")
    assert game.session.play.start == campaign_starts("backpack")[33]


def test_arrows_and_space_carry_an_item_to_a_pack_and_delete_takes_it_out(player, game):
    player.press("Right")
    assert player[IDOL].hasFocus()
    player.press("Space", "Down")
    assert player[RANGER].hasFocus() and player.status.endswith(
        "Ranger has room for Golden Idol: +95."
    )
    player.press("Down", "Return")
    assert "OVER CAPACITY" in player.status and player[IDOL].hasFocus()
    player.press("Space", "Down", "Return")
    assert where(player, IDOL) == RANGER
    player.press("Down", "Down")
    assert player[IDOL].hasFocus()
    player.press("Delete")
    assert where(player, IDOL) == "ground"


def test_tab_comes_round_to_the_packs_and_to_set_off(player, game):
    stops = []
    for _ in range(14):
        player.press("Tab")
        stops.append(player.window.focusWidget().objectName())
    assert {RANGER, SCOUT, "set_off", "hint", GEM} <= set(stops)
    assert stops[:3] == [RANGER, SCOUT, "set_off"]


@pytest.fixture
def long_list(player, game):
    play(player, game.session.start.level + PEBBLES)


def test_a_short_list_is_neither_sorted_nor_filtered(player, long_list):
    player.pick("sort_weight")
    player.pick("filter_legendary")
    assert player.sees("sort") and player.sees("filter")
    play(player, TRAP)
    player.press("S", "F")
    assert not (player.sees("sort") or player.sees("filter"))
    assert on_ground(player) == ["Crown", "Vase", "Harp", "Bell"]


def test_the_sort_and_the_filter_are_remembered(player, long_list):
    assert on_ground(player)[:2] == ["Precious Gem", "Golden Idol"]
    player.pick("sort_weight")
    assert on_ground(player)[:2] == ["Health Potion", "Precious Gem"]
    player.press("S")
    player.pick("filter_legendary")
    level = player.session("backpack").start.level
    player.restart()
    play(player, level)
    assert on_ground(player) == ["Precious Gem", "Book of Spells", "Golden Idol"]
    assert not player.sees(SWORD) and "14 hidden" in player["ground"].accessibleName()
    player.press("F")
    assert len(on_ground(player)) == 17


def test_the_filter_leaves_the_packs_alone(player, long_list):
    player.click(POTION, SCOUT)
    player.pick("filter_rare")
    assert where(player, POTION) == SCOUT and on_ground(player) == ["Iron Sword"]


def test_the_party_will_not_leave_a_required_item_even_one_that_is_filtered_out(player):
    play(player, ERRAND + PEBBLES)
    assert player["gauge"].scene.note == "1 required thing to pack"
    player.pick("filter_legendary")
    player.click("set_off")
    assert player.status == "You cannot set off without Letter."
    assert player["item_0"].accessibleName().endswith("required, left behind, refused")
    player.click("item_0", "pack_1", "item_1", "pack_0", "set_off")
    assert "You win" in player.status


def test_undo_after_setting_off_lets_the_player_improve(player):
    game = play(player, TRAP)
    assert player["gauge"].accessibleName().endswith("One star at 80, two at 97, three at 100")
    player.click("item_1", "pack_0", "item_3", "pack_0", "set_off")
    assert "2 short of the best" in player.status and game.session.play.result.stars == 2
    player.click("item_3", "ground")
    assert where(player, "item_3") == "pack_0"
    player.click("undo")
    assert "You win" not in player.status
    player.click("undo", "item_2", "pack_0", "set_off")
    assert game.session.play.result.stars == 3


def test_too_little_loses_the_journey_and_one_click_goes_back_to_the_same_packs(player):
    game = play(player, TRAP)
    player.click("item_0", "pack_0")
    assert player.status.endswith("you need 10 more for a star. Try another way.")
    player.click("set_off")
    assert player.status.startswith("You lose. Carried 70, but you need 80 for a star.")
    assert player.sounds[-1] == "lose" and player.store.entries()[0].state == "lost"
    player.click("next")
    assert where(player, "item_0") == "pack_0" and not game.session.play.game.over
    drag(player, "item_1", "item_0")
    player.click("item_2", "pack_0", "set_off")
    assert (player.store.entries()[0].state, game.session.play.result.stars) == ("won", 3)


def test_a_lost_journey_wins_no_level_and_takes_no_star_away(player):
    player.click("backpack_levels", "level_1", "set_off", "back")
    game = player.controller("backpack")
    assert game.levels.campaign.tally(player.store.stars("backpack")).startswith("0 of")
    player.click("level_1")
    follow_hints(player)
    player.click("again", "set_off")
    assert "You lose" in player.status
    assert player.store.stars("backpack") == {"campaign/room-for-all": 3}


def test_value_per_kg_is_in_the_tooltip_and_on_the_blocks_while_they_are_sorted_by_it(
    player, long_list
):
    assert "10.9 per kg" in player[SWORD].toolTip() and not player[SWORD].face.rate
    player.pick("sort_value_per_kg")
    assert player[SWORD].face.rate == "10.9/kg"


def test_a_replay_shows_earlier_packings_and_takes_no_moves(player, game):
    player.click(SWORD, RANGER, GEM, SCOUT)
    player.pick("replay")
    player.click("replay_on")
    assert (where(player, SWORD), where(player, GEM)) == (RANGER, "ground")
    player.click(BOOK, RANGER)
    player.click(SWORD, button=Qt.RightButton)
    assert player.status == "Ranger is carrying Iron Sword. Value carried: 60."
    player.click("leave_replay")
    assert len(game.session.play.moves) == 2 and where(player, GEM) == SCOUT
