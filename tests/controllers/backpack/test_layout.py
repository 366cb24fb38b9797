from itertools import combinations

import pytest
from PyQt5.QtCore import QEvent, QPoint, QRect
from PyQt5.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.controllers.backpack.party import (
    HEADER,
    TRAP,
    TWISTED,
    board,
    drag,
    first_outing,
    follow_hints,
    play,
    tap,
    where,
)
from tests.games import campaign_starts
from tests.views.test_theme import contrast
from tests.views.whole import shrink
from views.backpack.art import palette
from views.backpack.editor import table_model
from views.look.theme import CHALKBOARD, PAPER, mix

ODD = ("<b>x</b>", "A&B", "W" * 200, "=1+1", "%s", "{0}")
LARGEST = (
    HEADER
    + "".join(f"{name},,,{10 + n},\n" for n, name in enumerate(ODD))
    + "".join(f"{ODD[n % 6]},{1 + n % 9},{1 + n % 97},,\n" for n in range(199))
    + "Anvil,999.999,5,,\n"
)


def resize(player, *size):
    player.window.resize(*size)
    player.settle()


def assert_all_in_sight(player, widgets):
    boxes = [QRect(widget.mapTo(player.window, QPoint()), widget.size()) for widget in widgets]
    assert all(widget.visibleRegion().boundingRect() == widget.rect() for widget in widgets)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("size", [(900, 600), (1920, 1080)])
def test_blocks_and_bags_are_as_long_as_their_kilos_on_one_scale(player, size):
    resize(player, *size)
    play(player, TWISTED)
    player.click("item_1", "pack_0", "item_0", "pack_0", "item_4", "pack_1", "item_2", "pack_1")
    per_kg, scout = player["pack_0"].inside.width() / 12, player["pack_1"]
    widths = [block.width() for block in board(player).blocks]
    assert widths == pytest.approx([kg * per_kg for kg in (3, 5, 4, 2, 4)], abs=1)
    assert scout.inside.width() == pytest.approx(6 * per_kg)
    assert scout.on_offer.right() - scout.inside.right() == pytest.approx(2 * per_kg)
    assert player["item_0"].x() == player["item_1"].geometry().right() + 1
    drag(player, "item_1", "ground")
    assert player["item_0"].x() == player["pack_0"].inside.left()


def test_every_journey_of_the_four_chapters_is_all_in_sight_and_to_scale_when_small(player):
    shrink(player)
    for start in campaign_starts("backpack")[33:65]:
        player.session("backpack").begin(start)
        player.settle()
        assert_all_in_sight(player, board(player).blocks)
        assert_all_in_sight(player, board(player).party.rows)
        assert all(b.scale.is_true(b.face.kg) for b in board(player).blocks), start.title


def test_nothing_moves_when_the_largest_journey_is_played_to_its_end(player):
    resize(player, 1920, 1080)
    player.session("backpack").begin(campaign_starts("backpack")[-1])
    player.settle()
    before = board(player).scale, board(player).geometry()
    follow_hints(player)
    assert_all_in_sight(player, board(player).blocks)
    assert (board(player).scale, board(player).geometry()) == before


def test_five_grams_beside_twenty_kilos_can_be_clicked_and_leave_the_room_true(player):
    play(player, HEADER + "Ann,,,25\nPill,0.005,9\nAnvil,20,90\n")
    pill, bag, scale = player["item_0"], player["pack_0"], board(player).scale
    assert pill.width() > 4 * scale.em and pill.face.weight == "5 g" and not scale.is_true(0.005)
    assert "not to scale" in player["ground"].legend.accessibleName()
    for name in ("item_0", "pack_0", "item_1", "pack_0"):
        tap(player, name)
    room = bag.inside.right() - player["item_1"].geometry().right() - 1
    assert room == pytest.approx(4.995 * scale.per_kg, abs=1)


def test_a_bag_full_of_specks_scrolls_to_its_latest_block(player):
    play(player, HEADER + "Ann,,,10\n" + "Peg,0.01,1\n" * 60)
    player.press(*"1" * 30)
    assert where(player, "item_29") == "pack_0" and player["item_0"].visibleRegion().isEmpty()
    assert_all_in_sight(player, [player["item_29"], player["item_30"]])


def test_two_hundred_items_and_six_packs_with_odd_names_fit_the_smallest_window(player):
    smallest = player.window.minimumSize()
    player.window.resize(smallest)
    play(player, LARGEST)
    player.click("item_198", "pack_5")
    assert_all_in_sight(player, [player["item_198"]])
    player.click("item_199", "pack_2")
    assert player.window.size() == smallest
    assert_all_in_sight(player, [player["item_199"], player["pack_2"]])
    assert player["pack_2"].remark == "OVER CAPACITY by 987.999 kg"
    assert min(block.width() for block in board(player).blocks) >= 1.8 * board(player).scale.em
    assert "&lt;b&gt;x" in player["item_0"].toolTip()


def test_a_block_in_flight_is_in_its_place_already_and_lands(player):
    play(player, TRAP)
    flights, block = board(player).flights, player["item_0"]
    start = flights.where(block)
    player.click("item_0", "pack_0", wait=False)
    assert where(player, "item_0") == "pack_0" and flights.where(block) == start
    player.qtbot.waitUntil(lambda: flights.where(block) == block.mapTo(board(player), QPoint()))


def test_every_control_has_a_spoken_name(player):
    game = first_outing(player)
    assert all(button.accessibleName() for button in game.page.findChildren(QAbstractButton))
    assert all(place.accessibleName() for place in game.page.board.places.values())


def test_games_and_reviews_leave_no_widgets_behind(player):
    counts = []
    for _ in range(3):
        player.session("backpack").begin(campaign_starts("backpack")[42])
        play(player, TRAP)
        player.click("set_off", "review")
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        counts.append(len(player.window.findChildren(QWidget)))
    assert len(set(counts)) == 1


@pytest.mark.parametrize("look", [PAPER, CHALKBOARD], ids=["paper", "chalkboard"])
def test_text_stays_readable_on_blocks_walls_and_cells(player, look):
    player.window.set_theme(look, motion=False)
    fills = [mix(look.surface, tint, table_model.TINT) for tint in (look.accent, look.error)]
    inks = (look.ink, look.muted, look.accent, look.gold, look.error, look.good)
    pairs = [(ink, fill) for ink in inks for fill in (*fills, palette.room().wall)]
    pairs += [(finish.ink, fill) for finish in palette.FINISHES for fill in finish[:2]]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
