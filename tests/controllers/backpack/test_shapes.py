from itertools import combinations

import pytest
from PyQt5.QtCore import QPoint, QPointF, QRectF, Qt
from PyQt5.QtGui import QImage, QWheelEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication, QWidget

from assets import asset_folder
from models.backpack.rules.layout import Spot, covered, spots_in
from models.backpack.rules.things import THINGS
from tests.controllers.backpack.party import CAMP, PEDLAR, SHAPES, TRAP, follow_hints, launch, play
from tests.games import campaign_starts
from tests.models.backpack.levels import read_level
from tests.views.test_theme import contrast
from tests.views.whole import shrink
from views.backpack.art import palette
from views.backpack.art.things import draw_thing, picture_of, sample_thing, shape_of, square_box
from views.backpack.faces import badges_of
from views.backpack.scene import Prospect
from views.look.painting import painting
from views.look.theme import CHALKBOARD, PAPER

HORSESHOE, BOOT, PIPE, SCROLL = range(4)
TORCH, CANDLE = range(2)


class Hands:
    """The mouse on a board with shapes, through the window. It holds things by their middles."""

    def __init__(self, player, level):
        self.player = player
        self.session = play(player, level).session
        while player.sees("got_it"):
            player.click("got_it")
        self.board = player["shape_board"]
        self.window = player.window.windowHandle()

    @property
    def layout(self):
        return self.session.game.layout

    def at(self, item, spot=None):
        middle = self.board.plan.box(item, spot).center()
        return self.board.mapTo(self.player.window, middle.toPoint())

    def move(self, point):
        for step in (point + QPoint(1, 1), point):
            QTest.mouseMove(self.window, step)

    def click(self, point, button=Qt.LeftButton):
        self.move(point)
        QTest.mouseClick(self.window, button, pos=point)
        self.player.settle()

    def drag(self, start, end, turns=0):
        QTest.mousePress(self.window, Qt.LeftButton, pos=start)
        self.move(end)
        for _ in range(turns):
            QTest.mouseClick(self.window, Qt.RightButton, pos=end)
        QTest.mouseRelease(self.window, Qt.LeftButton, pos=end)
        self.player.settle()

    def lay(self, item, spot):
        self.drag(self.at(item), self.at(item, spot), spot.turns)


@pytest.fixture
def hands(player):
    return Hands(player, PEDLAR)


def test_a_journey_is_won_by_dragging(player, hands):
    hands.lay(HORSESHOE, Spot(0, 1, 0))
    hands.lay(SCROLL, Spot(0, 0, 1, 1))
    assert hands.layout == (Spot(0, 1, 0), None, None, Spot(0, 0, 1, 1))
    assert (
        player.status == "115 is the best there is! Set off to finish."
        and player.sounds[-1] == "best"
    )
    player.click("set_off")
    hands.drag(hands.at(SCROLL, Spot(0, 0, 1, 1)), hands.at(SCROLL))
    assert "You win" in player.status and hands.layout[SCROLL]


@pytest.mark.parametrize("how", ["right button", "wheel", "key", "button"])
def test_a_thing_is_clicked_turned_and_clicked(player, hands, how):
    spot = Spot(0, 1, 0, 1)
    hands.click(hands.at(BOOT))
    point = hands.at(BOOT, spot)
    hands.move(point)
    if how == "right button":
        hands.click(point, Qt.RightButton)
    elif how == "wheel":
        where = QPointF(point)
        roll = (QPoint(), QPoint(0, -120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
        QApplication.sendEvent(hands.window, QWheelEvent(where, where, *roll))
    elif how == "key":
        player.press("R")
    else:
        player.click("turn")
    assert hands.board.scene.ghosts[0][:4] == (BOOT, spot, Prospect.AIMED, True)
    assert player["gauge"].scene.gain == 45
    hands.click(point)
    assert hands.layout[BOOT] == spot


def test_a_right_click_on_another_thing_on_the_table_turns_that_one(hands):
    hands.click(hands.at(BOOT), Qt.RightButton)
    hands.click(hands.at(PIPE), Qt.RightButton)
    assert (hands.board.scene.held, hands.board.scene.turns) == (PIPE, 1)
    hands.click(hands.at(PIPE), Qt.RightButton)
    assert (hands.board.scene.held, hands.board.scene.turns) == (PIPE, 2)


def test_a_thing_is_kept_in_hand_when_turned_in_a_drag_or_over_a_packed_thing(hands):
    hands.lay(SCROLL, Spot(0, 1, 0))
    QTest.mousePress(hands.window, Qt.LeftButton, pos=hands.at(BOOT))
    hands.click(hands.at(PIPE), Qt.RightButton)
    assert (hands.board.scene.held, hands.board.scene.turns) == (BOOT, 1)
    QTest.mouseRelease(hands.window, Qt.LeftButton, pos=hands.at(BOOT))
    hands.click(hands.at(SCROLL, Spot(0, 1, 0)), Qt.RightButton)
    assert (hands.board.scene.held, hands.board.scene.turns) == (BOOT, 2)


def test_a_gap_a_quarrel_and_a_set_each_have_a_badge_of_their_own_shape():
    twists = ("gap Fire", "apart Ice", "set Arms 10")
    rows = "".join(f"Gem,,5,,,{twist},X\n" for twist in 2 * twists)
    badges = badges_of(read_level(SHAPES + "Ann,,,4,,,XX/XX\n" * 2 + rows))
    assert len({badge.outline for badge in badges.values()}) == len(twists)


def test_a_refusal_shows_which_squares_are_at_fault_and_what_is_in_the_way(player, hands):
    hands.lay(SCROLL, Spot(0, 1, 0))
    hands.lay(PIPE, Spot(0, 1, 1))
    assert player.status == "Pipe would lie on top of Scroll." and player.sounds[-1] == "refuse"
    assert hands.board.scene.ghosts[0].faults == {(1, 1)} and hands.board.scene.held is None
    assert player["item_3"].accessibleName().endswith("in the way")
    hands.lay(PIPE, Spot(0, 0, 1, 2))
    assert "stick out" in player.status and hands.board.scene.ghosts[0].faults == {(0, 2)}
    assert hands.layout[PIPE] is None


def test_a_thing_that_is_refused_at_a_click_stays_in_hand_until_esc(player, hands):
    hands.lay(HORSESHOE, Spot(0, 1, 0))
    hands.click(hands.at(BOOT))
    hands.click(hands.at(BOOT, Spot(0, 0, 0)))
    assert player.status.startswith("OVER CAPACITY") and hands.board.scene.held == BOOT
    player.press("Esc")
    assert hands.board.scene.held is None and player.sees("shape_board")


def test_a_thing_moves_inside_the_bag_and_out_of_it(player, hands):
    top, bottom = Spot(0, 0, 0), Spot(0, 2, 1)
    hands.lay(SCROLL, top)
    hands.drag(hands.at(SCROLL, top), hands.at(SCROLL, bottom))
    assert hands.layout[SCROLL] == bottom
    hands.drag(hands.at(SCROLL, bottom), hands.at(BOOT))
    assert hands.layout[SCROLL] is None
    player.click("undo", "undo")
    assert hands.layout[SCROLL] == top
    QTest.mouseDClick(hands.window, Qt.LeftButton, pos=hands.at(SCROLL, top))
    assert hands.layout[SCROLL] is None


def test_a_click_in_a_hollow_picks_up_what_nests_there(hands):
    hands.lay(HORSESHOE, Spot(0, 1, 0))
    hands.lay(SCROLL, Spot(0, 0, 1, 1))
    hands.click(hands.at(SCROLL, Spot(0, 0, 1, 1)) + QPoint(0, hands.board.plan.side // 2))
    assert hands.board.scene.held == SCROLL


def test_a_mark_that_rules_a_thing_out_is_saved_and_can_be_rubbed_out(player, hands):
    hands.click(hands.at(BOOT))
    player.click("rule_out")
    player.restart()
    launch(player)
    assert player["item_1"].accessibleName().endswith("crossed out")
    player.press("X")
    assert not player.session("backpack").game.position.ruled_out


def test_a_journey_is_won_by_keys_alone_and_every_step_is_spoken(player, hands):
    def spoken():
        return player.window.focusWidget().accessibleName()

    player.press("Right")
    assert spoken().startswith("Horseshoe, worth 85")
    assert spoken().endswith("with the shape row 1 columns 1, 3; row 2 columns 1, 2, 3")
    player.press("Space", "Up")
    assert "stick out" in player.status
    player.press("Down", "Down", "Right")
    assert spoken().endswith("on row 2 columns 1, 3; row 3 columns 1, 2, 3, in hand")
    player.press("Space", "Tab")
    assert spoken() == "Pedlar, 5 of 8 kg, free: row 1 columns 1, 2; row 2 column 2"
    player.press("Shift+Tab", "Left", "1", "1", "Return", "G")
    assert hands.layout[SCROLL] == Spot(0, 0, 1, 1) and "You win" in player.status


def test_arrows_carry_a_thing_into_the_next_bag_and_delete_takes_it_out(player):
    hands = Hands(player, CAMP)
    player["item_1"].click()  # As a screen reader presses it.
    player.press(*["Right"] * 5)
    player["pack_1"].click()
    assert hands.layout[CANDLE] == Spot(1, 0, 0)
    player.press("Delete")
    assert hands.layout[CANDLE] is None


def test_things_that_need_a_gap_are_marked_and_refused_side_by_side(player):
    hands = Hands(player, CAMP)
    assert "Fire: no two side by side" in hands.board.legend.accessibleName()
    hands.lay(TORCH, Spot(0, 0, 2))
    hands.lay(CANDLE, Spot(0, 0, 3))
    assert player.status == "Candle and Torch must not lie side by side."
    assert hands.board.scene.ghosts[0].faults == {(0, 3), (1, 3)}
    assert player["item_0"].accessibleName().endswith("must be kept apart")


@pytest.mark.parametrize("level", [PEDLAR, CAMP], ids=["pedlar", "camp"])
def test_doing_what_the_hints_draw_ends_at_the_best(player, level):
    hands = Hands(player, level)
    player.press("Space", "Space")
    for _ in range(30):
        player.press("H", "H")
        if "Set off" in player.status:
            break
        ghosts = hands.board.scene.ghosts
        if ghosts:
            assert "Hint" in player[f"pack_{ghosts[0].spot.pack}"].accessibleName()
        away = "X" if "Cross out" in player.status else "Delete"
        player.press(*(["Space", "Space"] if ghosts else [away]))
    player.press("G")
    assert "the best there is" in player.status


def test_a_hint_marks_the_pocket_that_it_speaks_of(player):
    hands = Hands(player, SHAPES + "Ann,,,5,,,XX.X/XX..\nShield,,70,,,,XX/XX\nGem,,5,,,,X\n")
    hands.lay(0, Spot(0, 0, 0))
    player.click("hint")
    assert "only Gem can fill this pocket" in player.status
    assert hands.board.scene.marked == {(0, (0, 3))} and not hands.board.scene.ghosts


def test_the_review_shows_both_bags_with_the_differences(player, hands):
    hands.lay(HORSESHOE, Spot(0, 1, 0))
    player.click("set_off", "review")
    yours, best = (bags.accessibleName() for bags in player["review_panel"].bags)
    assert "Scroll" not in yours and best.endswith("you left it behind")
    assert player["review_panel"].key.accessibleName() == "Take instead"
    player.press("Esc")
    assert player.sees("shape_board")


def test_only_the_first_journey_shows_the_way_and_only_until_a_move(player, hands):
    assert not hands.board.scene.beckons
    hands.session.begin(campaign_starts("backpack")[0]._replace(level=PEDLAR))
    player.settle()
    assert hands.board.scene.beckons
    player.press("Space", "Space")
    assert any(hands.layout) and not hands.board.scene.beckons


def test_each_name_belongs_to_one_widget_whichever_board_came_before(player):
    for level in (TRAP, PEDLAR, CAMP, TRAP):
        play(player, level)
        assert len(player.window.findChildren(QWidget, "item_0")) == 1
        assert player.sees("turn") == (level != TRAP)


def test_the_picker_makes_levels_with_shapes_unless_weights_are_chosen(player):
    player.click("backpack_levels")
    player.click("generate_easy")
    assert player.session("backpack").game.level.shaped
    player.click("new", "kind_weights", "generate_easy")
    assert not player.session("backpack").game.level.shaped


def test_everything_is_in_sight_and_apart_in_the_smallest_window(player):
    shrink(player)
    bags = f"{'W' * 60},,,64,,,{'/'.join(['X' * 8] * 8)}\n" * 3
    largest = SHAPES + bags + "<b>&,,9999,,,,XXXX/X.../X.../X...\n" * 16
    journeys = [start.level for start in campaign_starts("backpack") if ",shape\n" in start.level]
    for level in (largest, CAMP, *journeys):
        board = Hands(player, level).board
        boxes = [handle.geometry() for handle in (*board.things, *board.bags)]
        assert all(board.rect().contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
        assert level == largest or board.plan.side >= 20


def test_every_thing_has_a_picture_that_shows_on_each_of_its_squares_and_on_no_other(qapp):
    assert {file.stem for file in asset_folder("things").glob("*.svg")} == {*map(str.lower, THINGS)}
    for name in THINGS:
        thing = sample_thing(name, 10)
        shape = shape_of(thing, 1)
        image = QImage(40 * shape.width, 40 * shape.height, QImage.Format_ARGB32)
        image.fill(Qt.transparent)
        with painting(image) as painter:
            draw_thing(painter, QRectF(image.rect()), thing, 1)
        for row, col in ((r, c) for r in range(shape.height) for c in range(shape.width)):
            inner = [(40 * col + x, 40 * row + y) for x in range(6, 34) for y in range(6, 34)]
            colours = {image.pixel(*point) for point in inner}
            assert len(colours) > 3 if (row, col) in shape.squares else colours == {0}, name


def test_a_picture_goes_by_the_last_word_and_is_never_mirrored():
    boot = sample_thing("Boot", 10)
    assert picture_of(boot._replace(name="Old boot", shape=shape_of(boot, 3))) == ("Boot", 3)
    assert picture_of(boot._replace(shape=sample_thing("Key", 10).shape)) is None


@pytest.mark.parametrize("look", [PAPER, CHALKBOARD], ids=["paper", "chalkboard"])
def test_names_and_prices_are_readable(player, look):
    player.window.set_theme(look, motion=False)
    assert min(contrast(look.ink, wood) for wood in palette.table()) >= 4.5
    assert contrast(palette.DARK, palette.COIN) >= 4.5


def test_a_level_with_shapes_goes_through_a_folder_a_code_and_history(player, tmp_path):
    (folder := tmp_path / "Bags").mkdir()
    (folder / "camp.csv").write_text(CAMP, encoding="utf-8")
    player.open(folder)
    player.click("level_1")
    level = player.session("backpack").game.level
    player.pick("copy_code")
    player.click("back", "back", "paste_code")
    assert level.shaped and player.session("backpack").game.level == level
    follow_hints(player)
    layout = player.session("backpack").game.layout
    player.restart()
    player.session("backpack").resume(player.store.entries(over=True)[0].id)
    assert any(layout) and player.session("backpack").game.layout == layout


def test_the_chessboard_has_the_light_and_dark_squares_that_its_lesson_counts(player):
    board = Hands(player, (asset_folder("backpack") / "chessboard.csv").read_text()).board
    level, plan, picture = board.scene.level, board.plan, board.grab().toImage()
    shade = {
        square: picture.pixelColor(
            square_box(square, plan.grids[0].topLeft(), plan.side).center().toPoint()
        ).lightness()
        for square in level.travellers[0].shape.squares
    }
    light = {square for square in shade if shade[square] > min(shade.values()) + 10}
    assert (len(light), len(shade)) == (8, 14)
    lopsided = {
        thing.name
        for item, thing in enumerate(level.items)
        for spot in spots_in(level, item, 0)
        if 2 * len(covered(level, item, spot) & light) > thing.weight
    }
    assert lopsided == {"Hammer"}
