from datetime import date
from itertools import chain, pairwise, product

import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtGui import QKeyEvent, QMouseEvent
from PyQt5.QtWidgets import QApplication, QLabel

from controllers.battleship.starts import Starts
from models.battleship.battle.moves import Arrange
from models.battleship.bots.roster import OPPONENTS
from models.battleship.json_forms import BattleshipForms
from models.battleship.rules import Rules, cells_of
from models.battleship.rules.fleet import StoredShip
from models.battleship.starts import DAILY, own_start
from tests.controllers.battleship.conftest import SHIPS, SPOTS, WATER
from tests.views.whole import on_show, place
from views.battleship.board.barrage import FLIGHT, Phase
from views.battleship.panels.rivals import Portrait
from views.look.motion import Motion

LAST_DAILY_BATTLE = date(2027, 1, 3)


def ghosts_at(sailor, row, col):
    grid = sailor.player["placement_grid"]
    event = QMouseEvent(
        QEvent.MouseMove, sailor.point(row, col), Qt.NoButton, Qt.NoButton, Qt.NoModifier
    )
    QApplication.sendEvent(grid, event)
    return [(ghost.letter, ghost.ship[-1], ghost.fits) for ghost in grid._ghosts]


def test_ghosts_show_whether_each_button_would_fit(player, sailor):
    player.click("battleship_fleet")
    assert ghosts_at(sailor, 7, 2) == [("L", (11, 2), False), ("R", (7, 6), True)]


def test_random_placement_can_be_repeated_and_undone_until_the_first_shot(player, sailor):
    player.click("battleship_fleet", "random")
    first = sailor.battle
    player.click("random")
    assert sailor.battle != first
    player.click("undo")
    assert sailor.battle == first
    sailor.fire((0, 0))
    assert not player["undo"].isEnabled()
    assert not player["redo"].isEnabled()
    assert not player.sees("random")
    assert not player.sees("rearrange")


def test_the_17th_spot_can_be_undone(player, sailor):
    player.click("battleship_classic")
    for cell in SPOTS:
        sailor.left(*cell)
    player.press("Ctrl+Z")
    assert "1 spot left" in player.status
    assert not player["guess_0_0"].isEnabled()


def test_rearrange_reopens_the_grid_for_moving_and_turning(player, sailor):
    player.click("battleship_fleet")
    sailor.place_fleet()
    sailor.drag((8, 1), (5, 8))
    assert list(sailor.battle.fleets[0][4]) == SHIPS[4]
    player.click("rearrange")
    sailor.drag((8, 1), (5, 8))
    assert sailor.battle.fleets[0][4] == ((5, 7), (5, 8))
    sailor.left(5, 8)
    assert sailor.battle.fleets[0][4] == ((4, 8), (5, 8))
    sailor.drag((4, 8), (0, 0))
    assert "overlap" in player.status


def test_the_keyboard_places_moves_turns_and_fires(player, sailor):
    player.click("battleship_fleet")
    player.press(*["Space", "Down"] * 4, "R", "Space")
    assert sailor.battle.fleets[0][4] == ((4, 0), (5, 0))
    player.press(
        "E", "Return", "Right", "Esc", "Left", "Return", "Down", "Down", "R", "Return", "E"
    )
    assert sailor.battle.fleets[0][4] == ((6, 0), (6, 1))
    player.press("Up", "Left", "Return", "Right", "Space")
    assert [shot.cell for shot in sailor.battle.shots(0)] == [(3, 3), (3, 4)]


def test_a_sinking_tells_the_length_and_draws_the_wreck(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire((8, 0), (8, 1))
    assert "sank a ship of 2" in player.status
    assert (sailor.state(8, 0), sailor.state(8, 1)) == ("sunk", "sunk")
    assert player["guess_panel"].canvas.sea.latest == ((8, 1),)
    assert "You: I2 sank a 2" in player["shot_log"].accessibleName()


def test_a_hit_can_earn_another_shot_for_both_sides(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "opponent_density", "rules_custom", "hit_again", "random")
    sailor.fire((0, 0), (0, 1))
    assert sailor.battle.shots(1) == ()
    sailor.fire(*WATER)
    log = sailor.battle.log
    assert "You lose" in player.status
    assert all((b[0] == a[0]) == a[1].hit for a, b in pairwise(log))


def test_ships_may_be_made_to_keep_apart(player, sailor):
    player.click("battleship_fleet", "rules_custom", "no_touching")
    sailor.right(0, 0)
    sailor.right(1, 5)
    assert "may not touch" in player.status


def test_changing_opponent_keeps_the_fleet_and_leaves_one_game_in_the_history(player, sailor):
    player.click("battleship_fleet")
    assert sailor.battle.setup.opponent == "hunter"
    sailor.place_fleet()
    player.click("opponent_density", "opponent_admiral")
    assert list(map(list, sailor.battle.fleets[0])) == SHIPS
    assert [entry.title for entry in player.store.entries()] == ["Fleet · Admiral Frost"]
    player.restart()
    player.click("battleship_classic", "back", "battleship_fleet")
    assert player["opponent_admiral"].isChecked()


def test_a_win_suggests_the_next_opponent(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    assert player["next"].text() == "Next: Captain Marlin"
    player.press("Return")
    assert sailor.battle.setup.opponent == "captain"


def test_a_layout_that_is_no_fleet_says_so_and_offers_classic(player, sailor):
    player.click("battleship_fleet")
    sailor.open(Rules().cells[::6], "random")
    assert "does not split" in player.notice
    assert sailor.battle.setup.classic
    player.click("hint")
    assert "no odds" in player.status


def test_two_people_never_see_each_others_ships(player, sailor):
    player.click("battleship_fleet", "opponent_friend")
    sailor.place_fleet()
    player.click("hand_over")
    assert not player.sees("placement_grid")
    player.click("uncover")
    assert player["placement_grid"].canvas.sea.ships == player["guess_panel"].canvas.sea.ships == ()
    assert not player["undo"].isEnabled()
    player.click("random", "hand_over", "uncover")
    for target, water in zip([c for s in sailor.battle.fleets[1] for c in s], WATER, strict=False):
        assert list(map(list, player["placement_grid"].canvas.sea.ships)) == SHIPS
        sailor.fire(target)
        if sailor.battle.winner is None:
            assert not player["guess_0_0"].isEnabled()
            player.click("hand_over", "uncover")
            assert player["guess_panel"].canvas.sea.ships == ()
            sailor.fire(water)
            player.click("hand_over", "uncover")
    assert "You win, Player 1" in player.status
    assert Starts(player.store).past_fleets() == []


def test_a_game_of_two_comes_back_covered_and_its_replay_hides_both_fleets(player):
    player.click("battleship_fleet", "opponent_friend", *["random", "hand_over", "uncover"] * 2)
    player.restart()
    player.click("play_battleship")
    assert player.sees("uncover")
    player.pick("replay")
    player.press("End")
    assert player["placement_grid"].canvas.sea.ships == player["guess_panel"].canvas.sea.ships == ()


def test_a_reload_changes_none_of_the_computers_shots(player):
    def shots(*, restart):
        player.command("battleship", "--opponent", "admiral", "--seed", "5")
        player.session("battleship").make(
            Arrange(tuple(StoredShip(2 * n, 0, False) for n in range(5)))
        )
        for col in range(8):
            player.click(f"guess_0_{col}")
            if restart and col % 3 == 0:
                player.restart()
                player.click("play_battleship")
        return player.session("battleship").play.game.battle.log

    assert shots(restart=True) == shots(restart=False)


def test_the_admiral_learns_a_reused_fleet_unless_that_is_switched_off(player, sailor):
    def hits_in_17_shots():
        sailor.open(SPOTS, "mode_fleet", "opponent_admiral")
        sailor.place_fleet()
        sailor.fire(*SPOTS)
        player.click("back")
        return sailor.battle.hits(1)

    hits = [hits_in_17_shots() for _ in range(5)]
    assert hits[-1] >= 14
    player.click("settings", "learning", "back")
    assert min(hits_in_17_shots() for _ in range(3)) < 14


def test_a_fleets_code_gives_a_friend_those_very_ships(player, sailor):
    player.click("battleship_fleet")
    for row, col in ((0, 0), (1, 0), (2, 0), (2, 3), (1, 4)):
        sailor.right(row, col)
    mine = sailor.battle.fleets[0]
    player.pick("copy_fleet")
    player.click("back", "paste_code")
    assert sailor.battle.fleets == ((), mine)


def test_false_ships_in_a_code_are_ignored(sailor):
    sailor.open()
    level = sailor.controller.session.play.start.level
    for ships, name in product(
        (7, [[0]], [[0, 0, 1]] * 9, [["x", 0, 0]], [[1e999, 0, 0]]), ([], "friend")
    ):
        start = own_start(
            level,
            BattleshipForms().read_options({"mode": "fleet", "ships": ships, "opponent": name}),
        )
        sailor.controller.session.begin(start)
        assert list(map(list, sailor.battle.fleets[1])) == SHIPS


def test_two_people_play_by_keyboard_and_a_held_enter_stops_at_the_cover(player, sailor):
    player.click("battleship_fleet", "opponent_friend")
    player["placement_grid"].setFocus()
    player.press(*["Space", "Down"] * 4, "Right", "R", "Space", "Return", "Return")
    grid = player["placement_grid"]
    assert (grid._ghosts, grid._cursor, grid.accessibleName()) == ([], (0, 0), "Your sea")
    player.press("S", "Return", "Return", "Left", "Return")
    assert [shot.cell for shot in sailor.battle.shots(0)] == [(4, 3)]
    held = QKeyEvent(QEvent.KeyPress, Qt.Key_Return, Qt.NoModifier, autorep=True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert player.sees("hand_over")


def test_forbidding_touching_keeps_the_ships_that_are_still_legal_and_says_so(player, sailor):
    player.click("battleship_fleet")
    for row in (0, 2, 3):
        sailor.right(row, 0)
    player.click("rules_custom", "no_touching")
    assert (len(sailor.battle.fleets[0]), len(player.store.entries())) == (2, 1)
    assert "touched" in player.notice


def test_a_plain_replay_shows_both_boards(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    player.click("review", "leave_replay")
    player.pick("replay")
    player.press("Right", "Right")
    assert (
        len(player["placement_grid"].canvas.sea.shots)
        == len(player["guess_panel"].canvas.sea.shots)
        == 1
    )


def test_the_daily_battle_leaves_the_players_own_options_alone(player, sailor, monkeypatch):
    monkeypatch.setattr("tests.player.TODAY", LAST_DAILY_BATTLE)
    player.click("battleship_fleet", "opponent_admiral", "back", "today_battleship", "new")
    assert sailor.battle.setup.opponent == "admiral"


@pytest.mark.parametrize("button", ["again", "new"])
def test_the_battle_after_the_daily_one_is_never_for_two(player, sailor, button, monkeypatch):
    monkeypatch.setattr("tests.player.TODAY", LAST_DAILY_BATTLE)
    player.click("battleship_fleet", "opponent_friend", "back", "today_battleship", "random")
    sailor.win()
    player.click(button)
    assert sailor.battle.setup == DAILY


def test_each_rival_has_a_face_a_motto_and_the_players_record(player, sailor):
    sailor.open(SPOTS, "mode_fleet")
    faces = set()
    for rival in OPPONENTS:
        player.click(f"opponent_{rival.name}")
        assert player["motto"].text() == f"{rival.full_name}: “{rival.motto}”"
        face = player.window.page.findChild(Portrait, "speaker").grab().toImage()
        faces.add(face.bits().asstring(face.byteCount()))
    assert len(faces) == len(OPPONENTS)
    player.click("random")
    sailor.fire(*WATER)
    assert player["record"].text() == "You won 0, lost 1"
    player.click("again", "opponent_captain", "random", wait=False)
    sailor.fire(*SPOTS)
    player.click("again", wait=False)
    assert player["opponent_captain"].accessibleName().endswith("You won 1, lost 0")
    assert player["opponent_admiral"].accessibleName().endswith("You won 0, lost 1")
    assert player["opponent_hunter"].accessibleName() == (
        "Gunner Flint. Easy. Sinks a fleet in about 66 shots"
    )


def test_a_win_with_help_is_neither_counted_nor_denied(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random", "hint")
    sailor.win()
    assert player.sees("again")
    assert not player.sees("record")


def test_the_row_under_each_board_has_a_caption(player, sailor):
    page = sailor.controller.page
    sailor.open(SPOTS, "mode_fleet", "opponent_random")
    sailor.right(0, 0)
    assert page.own.caption.text() == "Ships placed: 1 of 5"
    player.click("random")
    sailor.fire((8, 0), (8, 1))
    assert page.enemy.caption.text() == "Ships afloat: 4 of 5 · 2 shots at them"


def test_the_rivals_are_radio_buttons_that_the_arrows_choose_among(player, sailor):
    player.click("battleship_fleet")
    assert all(player[f"opponent_{rival.name}"].autoExclusive() for rival in OPPONENTS)
    player["opponent_hunter"].setFocus()
    player.press("Down", "Down")
    assert sailor.battle.setup.opponent == "density"


def test_a_screen_readers_press_places_at_the_cursor(player, sailor):
    player.click("battleship_fleet")
    player["placement_grid"].click()
    assert list(map(list, sailor.battle.fleets[0])) == SHIPS[:1]


def test_the_reply_is_seen_to_land_after_the_players_shot_and_holds_nothing_back(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire((0, 0))
    mine, theirs = (player[name].canvas.barrage for name in ("guess_panel", "placement_grid"))
    reply, seen = sailor.battle.shots(1)[0].cell, []
    for moment in (0, FLIGHT + 1, theirs.duration() - 1):
        for barrage in (mine, theirs):
            barrage.setCurrentTime(moment)
        player.window.grab()
        seen.append((mine.phase((0, 0))[0], theirs.phase(reply)[0]))
    assert seen == [
        (Phase.FLYING, Phase.AIMED),
        (Phase.BURSTING, Phase.AIMED),
        (Phase.OVER, Phase.BURSTING),
    ]
    assert player.sounds[-2:] == ["hit", "hit" if sailor.battle.hits(1) else "miss"]
    sailor.fire((0, 1), (0, 2))
    assert (mine.has_landed((0, 1)), mine.has_landed((0, 2))) == (True, False)


def test_with_both_fleets_hidden_two_people_take_turns_with_one_click_each(player, sailor):
    player.click("battleship_fleet", "opponent_friend")
    sailor.place_fleet()
    player.click("hand_over")
    assert not player.sees("hide_both")
    player.click("uncover")
    sailor.place_fleet()
    player.click("hand_over", "hide_both")
    grid, panel = player["placement_grid"], player["guess_panel"]
    for turn, cell in enumerate(chain.from_iterable(zip(WATER, SPOTS, strict=False))):
        assert grid.canvas.sea.ships == panel.canvas.sea.ships == ()
        assert f"Your turn, Player {turn % 2 + 1}" in player.status
        assert (place(panel).x() < place(grid).x()) == (turn % 2 == 1), "a sea changed sides"
        if turn == 5:
            player.click("show_fleets", "uncover")
            assert list(map(list, grid.canvas.sea.ships)) == SHIPS
            sailor.fire(cell)
            player.click("hand_over", "hide_both")
        else:
            player.click(f"guess_{cell.row}_{cell.col}")
    assert "You win, Player 2" in player.status


@pytest.mark.parametrize("rules", ["sea-battle", "salvo"])
def test_repainting_only_what_moves_leaves_nothing_behind(player, sailor, rules):
    player.click("battleship_fleet", f"rules_{rules}", "random")
    ships = sorted(sailor.battle.fleets[1], key=len)
    for turn in range(3):
        water = sorted(sailor.battle.open_cells(0) - cells_of(ships))
        sailor.fire(*[*ships[turn], *water][:5])
        player.press("F")
        for board in (player["guess_panel"], player["placement_grid"]):
            motions = board.findChildren(Motion)
            for moment in range(0, max(each.duration() for each in motions) + 150, 150):
                for motion in motions:
                    if motion.state() == Motion.Running:
                        motion.setCurrentTime(moment)
                player.settle()
            shown = board.screen().grabWindow(player.window.winId(), *place(board).getRect())
            fresh = player.window.grab(place(board))
            assert shown.toImage().convertToFormat(fresh.toImage().format()) == fresh.toImage()


def test_the_boards_are_equal_and_stay_put_from_placing_to_the_end(player, sailor):
    def cells():
        player.settle()
        boards = (player["placement_grid"], player["guess_panel"])
        return [
            (b.mapTo(player.window, b.cell_rect(9, 9).topLeft()), b.cell_rect(9, 9).size())
            for b in boards
        ]

    sailor.open()
    for width in range(900, 922):
        player.window.resize(width, 700)
        assert cells()[0][1] == cells()[1][1]
    player.window.resize(1400, 600)
    before = cells()
    player.click("random")
    sailor.fire(*SPOTS)
    assert cells() == before


def test_a_refused_ship_stays_on_show_where_it_would_not_fit(player, sailor):
    player.click("battleship_fleet")
    sailor.left(7, 2)
    assert [ghost.fits for ghost in player["placement_grid"]._ghosts] == [False, True]


@pytest.mark.parametrize(
    ("entrance", "title"),
    [
        ("battleship_classic", "Classic · Gull Bay"),
        ("battleship_fleet", "Fleet · Gunner Flint · Gunner Flint's waters"),
    ],
)
def test_a_title_stays_the_same_however_often_its_battle_is_passed_on(
    player, sailor, entrance, title
):
    player.click(entrance)
    for _ in range(3):
        player.pick("copy_code")
        player.click("back", "paste_code")
        assert sailor.controller.session.start.title == title


@pytest.mark.parametrize("rival", ["random", "friend"])
def test_a_wreck_keeps_its_picture_when_the_fleets_are_revealed(player, sailor, rival):
    def pictures():
        return [dict(player[name].canvas.sea.kinds) for name in ("guess_panel", "placement_grid")]

    if rival == "friend":
        player.click("battleship_fleet", "opponent_friend")
        for button in ("uncover", "hide_both"):
            sailor.place_fleet()
            player.click("hand_over", button)
        *shots, last = [cell for cell in reversed(SPOTS) for _ in range(2)][:-1]
    else:
        sailor.open(SPOTS, "mode_fleet", "opponent_random", "random")
        *shots, last = reversed(SPOTS)
    sailor.fire(*shots)
    before = pictures()
    sailor.fire(last)
    assert "You win" in player.status
    assert all(old.items() <= new.items() for old, new in zip(before, pictures(), strict=True))


def test_the_log_sets_each_turn_beside_its_reply_in_the_column_of_its_side(player, sailor):
    player.click("battleship_fleet", "opponent_friend", "rules_custom", "hit_again")
    for button in ("uncover", "hide_both"):
        sailor.place_fleet()
        player.click("hand_over", button)
    sailor.fire((8, 0), (8, 1), (9, 9), (9, 8), (9, 7))
    assert player["shot_log"].accessibleName() == (
        "Shots, newest first. Player 1: J8 miss. Player 1: J10 miss. Player 1: I2 sank a 2."
    )
    sailor.fire((0, 0))
    assert "first. Player 1: J8 miss. Player 2: A1 hit." in player["shot_log"].accessibleName()


@pytest.mark.parametrize("entrance", ["battleship_classic", "battleship_fleet"])
def test_every_ship_to_be_placed_stands_out_by_night(player, entrance):
    player.store.remember("theme", "chalkboard")
    player.restart()
    player.click(entrance)
    picture = player.window.grab(place(player.window.page.own.ships_afloat)).toImage()
    ground, rows = picture.pixelColor(picture.width() - 1, 0).lightness(), range(picture.height())
    bright = [
        max(picture.pixelColor(x, y).lightness() for y in rows) > ground + 80
        for x in range(picture.width())
    ]
    assert sum(bright) > len(bright) / 2


def test_classics_panel_is_used_to_its_foot(player):
    player.click("battleship_classic")
    panel = player.window.page.options
    lowest = max(place(label).bottom() for label in on_show(panel, QLabel))
    assert place(panel).bottom() - lowest < panel.height() / 6


@pytest.mark.parametrize(
    "options", [["mode_classic"], ["mode_fleet"], ["mode_fleet", "rules_sea-battle"]]
)
def test_place_for_me_keeps_what_the_player_has_placed(player, sailor, options):
    player.click("battleship_fleet", *options)
    sailor.right(4, 3)
    sailor.right(8, 0)
    mine = sailor.battle.fleets[0]
    player.click("random")
    fleet = sailor.battle.fleets[0]
    assert len(mine) == 2 and fleet[:2] == mine and not sailor.battle.spots_left(0)
    player.click("random")
    assert sailor.battle.fleets[0] != fleet
