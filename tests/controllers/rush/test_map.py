import random
from itertools import product

import pytest
from PyQt5.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PyQt5.QtGui import QImage, QPixmapCache, QWheelEvent
from PyQt5.QtWidgets import QApplication

from benchmarks.rush_reference import random_campus
from controllers.rush.scene import SceneBuilder
from models.play.record import Start
from models.rush import level_file
from models.rush.advice.solver import best_route
from models.rush.drawing.layout import MOST_DRAWN
from models.rush.game import RushGame, campus_of
from models.rush.rules.moves import Go, Take
from models.rush.rules.options import RushMode, RushOptions
from tests.controllers.rush.maps import LOCKED, SMALL, TRAPDOOR, grid
from tests.games import campaign_starts
from tests.views.whole import shrink
from views.look.painting import painting
from views.rush.art import legend, rooms
from views.rush.art.palette import paint
from views.rush.art.rooms import name_box
from views.rush.art.things import thing_boxes
from views.rush.map.backdrop import Backdrop
from views.rush.map.camera import Camera
from views.rush.map.cast import Cast
from views.rush.map.school import floor_box


def in_view(rush, room):
    return QRectF(rush.map.rect()).contains(rush.map.finder.room_rect(room))


def test_a_walk_is_previewed_under_the_pointer_and_made_by_a_click(rush):
    rush.open(SMALL)
    rush.hover(3)
    assert rush.map.preview.words == "2 actions"
    assert [step.to for step in rush.map.preview.steps] == [2, 3]
    rush.click(3)
    assert rush.game.session.play.moves == [Go("R"), Go("D")]
    assert rush.map.preview is None


def test_a_room_behind_a_lock_names_its_key(player, rush):
    rush.open(LOCKED)
    rush.hover(3)
    assert rush.map.preview.words == "Needs the keycard"
    rush.click(3)
    assert (rush.room, player.status) == (
        "MTH132",
        "The way there is locked. You need the keycard.",
    )


def test_a_click_on_a_thing_in_another_room_walks_there_and_picks_it_up(player, rush):
    rush.open("1 MTH132 R2\n2 ART110 L1 R3 apple\n3 PHY183 L2 R4 pencil\n4 CSE231 L3 paper")
    scene = rush.map.scene
    floor = floor_box(scene, rush.map.camera, scene.map_index.cells[3])
    [(_, box)] = thing_boxes(floor, ["pencil"], scene.legend)
    player.click("map", at=box.center().toPoint())
    assert (rush.room, rush.position.backpack) == ("PHY183", ("pencil",))
    rush.click(2)
    assert (rush.room, rush.position.backpack) == ("ART110", ("pencil",))


def test_a_click_cannot_walk_against_a_one_way_door(player, rush):
    rush.open(TRAPDOOR)
    player.click("take_pencil", "go_R")
    rush.click(1)
    assert (rush.room, player.status) == ("PHY183", "You can't get to that room from here.")


def test_a_walk_through_the_exam_ends_in_the_win(player, rush):
    rush.open("1 MTH132 R2 pencil eraser paper cheatsheet\n2 CSE231 L1 R3\n3 ART110 L2\n")
    player.press("1", "2", "3", "4")
    rush.click(3)
    assert rush.room == "CSE231"
    assert "You win" in player.status


def test_an_item_within_reach_is_picked_up_from_the_map(rush):
    rush.open(SMALL)
    assert rush.map.tip_at((0.15, 0.26)) == "Pick up the pencil"
    rush.click((0.15, 0.26))
    assert rush.position.backpack == ("pencil",)


def test_tooltips_name_items_locks_and_one_way_doors(rush):
    rush.open(LOCKED.replace("L1 R3", "R3"))
    assert rush.map.tip_at((1, 0)) == "PHY183: eraser and paper"
    assert rush.map.tip_at((0.5, 0)) == "Right from MTH132 to PHY183\nOne way only"
    assert rush.map.tip_at((1.5, 0)) == (
        "Right from PHY183 to CSE231, with the keycard\nLeft from CSE231 to PHY183"
    )


def test_a_lock_its_side_its_key_and_a_one_way_door_all_show_in_grey(rush):
    pictures = []
    for out, back in (
        ("", "L1"),
        ("", ""),
        (":a", "L1"),
        ("", "L1:a"),
        (":a", "L1:a"),
        (":key", "L1"),
    ):
        rush.open(f"1 MTH132 R2{out}\n2 CSE231 {back}\n")
        picture = rush.grey()
        assert picture not in pictures
        pictures.append(picture)


def test_every_item_has_an_icon_that_exists(player, rush):
    items = [*legend._ICONS, "zebra", "émail", "a&b"]
    rush.open(f"1 MTH132 R1:tag D1:fob {' '.join(items)} tag fob\n")
    assert not any(player[f"take_{item}"].grab().isNull() for item in items)
    assert rush.map.scene.legend.icon("tag") != rush.map.scene.legend.icon("fob")


def test_the_map_follows_the_student(player, rush):
    rush.open(grid(30, 3))
    assert not in_view(rush, 29)
    for room in range(1, 30):
        player.press("Right")
        assert in_view(rush, room)


def test_the_map_zooms_and_pans_by_key(player, rush):
    rush.open(grid(30, 30))
    usual = rush.map.camera
    player.press("+")
    assert rush.map.camera.scale > usual.scale
    player.press("-", "-", *["Shift+Right"] * 4)
    assert rush.map.camera.scale < usual.scale
    assert not in_view(rush, 0)
    player.press("0")
    assert in_view(rush, 0) and in_view(rush, 899)
    player.press("0")
    assert rush.map.camera == usual
    assert rush.game.session.play.moves == []


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_walking(rush):
    rush.open(grid(30, 30))
    at, before = QPointF(rush.pixel(62)), rush.map.camera
    turn = QWheelEvent(at, at, QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, 0, False)
    QApplication.sendEvent(rush.map, turn)
    assert rush.map.camera.scale > before.scale
    assert (rush.pixel(62) - at.toPoint()).manhattanLength() <= 2
    start = rush.pixel(62)
    rush.drag(start, start - QPoint(50, 30))
    assert rush.pixel(62) == start - QPoint(50, 30)
    assert rush.game.session.play.moves == []


def test_a_map_too_large_to_draw_shows_the_rooms_near_the_student(player, rush):
    rush.open(grid(50, 41))
    assert "only the rooms nearby" in player["lesson"].text()
    first = set(rush.map.scene.map_index.cells)
    player.press(*["Right"] * 30)
    assert 30 not in first and in_view(rush, 30)
    assert rush.map.scene.map_index.cells[30] == (30, 0)
    assert {29, 31, 80} <= set(rush.map.scene.map_index.cells)
    assert len(rush.map.scene.map_index.cells) < MOST_DRAWN


@pytest.mark.parametrize(("mode", "ratio"), [("plan", 1.0), ("explore", 1.0), ("explore", 1.5)])
def test_a_patched_picture_is_the_same_as_one_drawn_afresh(qapp, mode, ratio):
    rng, size = random.Random(3), QSize(300, 240)
    for _ in range(6):
        campus = random_campus(rng, 10)
        game = RushGame(
            Start("rush", level_file.write(campus), "", RushOptions(mode=RushMode(mode)))
        )
        scenes, backdrop, camera = SceneBuilder(), Backdrop(), Camera(80, 150, 120)
        for _ in range(14):
            at = game.position
            moves = [Go(way) for way in at.open_ways()] + [Take(i) for i in at.here.items]
            if moves and not game.over:
                game.apply(rng.choice(moves))
            camera = camera.moved(rng.randint(-25, 25), rng.randint(-25, 25))
            patched = backdrop.picture(scenes.scene(game.position), camera, size, ratio)
            afresh = Backdrop().picture(SceneBuilder().scene(game.position), camera, size, ratio)
            assert _greatest_difference(patched.toImage(), afresh.toImage()) < 64


def test_a_pick_up_leaves_the_lawn_as_it_would_be_drawn_afresh(player, rush):
    rush.level_named("one-way-system")
    rush.win()
    patched = rush.grey()
    rush.map.restyle()
    assert _greatest_difference(patched, rush.grey()) < 64


def _greatest_difference(one, other):
    """Smoothed edges may differ by a shade where a patch ends."""
    if one == other:
        return 0
    greys = (image.convertToFormat(QImage.Format_Grayscale8) for image in (one, other))
    rows = [[g.scanLine(y).asstring(g.width()) for y in range(g.height())] for g in greys]
    pairs = [pair for pair in zip(*rows, strict=True) if pair[0] != pair[1]]
    return max((abs(a - b) for pair in pairs for a, b in zip(*pair, strict=True)), default=0)


def test_a_huge_map_is_resumed_and_replayed_straight_after_a_restart(player, rush):
    rush.open(grid(100, 51))
    player.press("Right")
    player.restart()
    campus_of.cache_clear()
    player.click("history", "replay")
    assert player.sees("replay_slider")
    player.click("leave_replay")
    assert rush.position.room == 1


def test_footprints_keep_off_the_names_of_rooms(player, rush):
    rush.open("1 MTH132 D2\n2 PHY183LABORATORY U1 D3\n3 CSE231 U2\n")
    floor = floor_box(rush.map.scene, rush.map.camera, (0, 1))
    name, room = name_box(floor).toRect(), floor.toRect()
    before = rush.grey()
    player.press("Down", "Down")
    assert rush.grey().copy(room) != before.copy(room)
    assert rush.grey().copy(name) == before.copy(name)


def test_the_monitor_does_not_hide_the_sign_on_a_mopped_floor(player, rush):
    def sign_in_room_1():
        picture, yellow = (
            rush.map.grab(rush.map.finder.room_rect(1).toRect()).toImage(),
            paint("caution"),
        )
        pixels = product(range(picture.width()), range(picture.height()))
        return {at for at in pixels if picture.pixelColor(*at) == yellow}

    rush.open("1 MTH132 L2 R3\n2 ART110 R1\n3 BIO161 L1 R4\n4 CSE231 L3\nmonitor 2\nwet 1\n")
    player.press("Right")
    alone = sign_in_room_1()
    player.press("Right")
    assert rush.position.twist_state.monitor == 1
    assert alone and alone <= sign_in_room_1()


def test_a_thing_that_is_taken_leaves_a_gap_that_says_so(player, rush):
    rush.open(SMALL)
    apple = player["take_apple"].geometry()
    gap = player["take_pencil"]
    player.click("take_pencil")
    assert (gap.face.words, gap.isEnabled()) == ("Taken", False)
    assert player["take_apple"].geometry() == apple


@pytest.mark.parametrize("width", [50, 90, 160, 300])
def test_a_long_word_stays_on_the_exam_rooms_board(player, monkeypatch, width):
    def drawn(word):
        monkeypatch.setattr(rooms, "tr", lambda _: word)
        QPixmapCache.clear()
        image = QImage(width, width, QImage.Format_RGB32)
        with painting(image) as painter:
            rooms.draw_floor(painter, QRectF(image.rect()), "CSE231")
        return {(x, y): image.pixel(x, y) for x in range(width) for y in range(width)}

    bare = drawn(" ")
    written = {at for at, pixel in drawn("PRÜFUNG").items() if pixel != bare[at]}
    QPixmapCache.clear()
    board = [x for (x, _), pixel in bare.items() if pixel == paint("board").rgb()]
    assert written and all(min(board) <= x <= max(board) for x, _ in written)


def test_zoom_buttons_show_only_on_a_map_that_needs_them(player, rush):
    rush.open(grid(3, 2))
    assert not player.sees("map_zoom_in")
    rush.open(grid(30, 20))
    assert player.sees("map_zoom_in")
    assert player["map_fit"].text() == "Zoom to fit"
    player.click("map_fit")
    assert player["map_fit"].text() == "Zoom back in"
    shrink(player)
    rush.level(8)
    assert player.sees("map_zoom_in") and not player.sees("map_fit")


def test_no_tag_covers_a_name_or_another_tag_in_the_campaign(player, rush, monkeypatch):
    casts = []
    draw_turn = Cast.draw_turn
    monkeypatch.setattr(Cast, "draw_turn", lambda cast: draw_turn(cast) or casts.append(cast))
    player.window.resize(880, 480)
    for start in campaign_starts("rush")[8:32]:
        player.session("rush").begin(start)
        for move in best_route(rush.position)[:8]:
            if isinstance(move, Go):
                player.window.page.look_wanted.emit(move.direction)
                rush.map.repaint()
                names = [name_box(casts[-1].floor(room)) for room in rush.position.campus]
                for number, tag in enumerate(tags := casts[-1].tags):
                    assert not any(map(tag.intersects, names + tags[:number])), start.title
            player.session("rush").make(move)
    assert max(len(cast.tags) for cast in casts) > 3
