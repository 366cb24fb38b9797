from PyQt5.QtWidgets import QApplication

from models.play.share_code import decode
from tests.controllers.rush.maps import LOCKED, SMALL


def test_a_file_opens_in_plan_and_explore_shows_only_what_was_entered(player, rush):
    rush.open(LOCKED)
    assert set(rush.map.scene.map_index.cells) == {1, 2, 3, 4}
    player.pick("other_mode")
    assert set(rush.map.scene.map_index.cells) == {1}
    assert set(rush.map.scene.map_index.unseen) == {(1, 0), (0, 1)}
    assert rush.map.tip_at((1, 0)) == "PHY183, not entered yet: 2 things and 1 other door"
    player.click("go_R", "undo")
    assert set(rush.map.scene.map_index.cells) == {1, 2}
    assert player["gauge"].accessibleName().startswith("1 action, target")


def test_in_the_fog_a_key_is_not_marked_until_its_lock_is_seen(player, rush):
    rush.open(LOCKED, explore=True)
    player.click("go_D")
    assert rush.map.scene.legend.keys == ()
    player.click("go_U", "go_R")
    assert rush.map.scene.legend.keys == ("keycard",)


def test_a_click_on_an_unseen_room_walks_into_it(rush):
    rush.open(LOCKED, explore=True)
    rush.click((1, 0))
    rush.click((0, 1))
    assert rush.room == "ART110"
    assert rush.game.session.play.game.actions == 3


def test_a_hint_in_the_fog_points_at_a_door_and_reveals_nothing(player, rush):
    rush.open(SMALL, explore=True)
    player.click("take_pencil", "hint", "hint")
    assert player.status == "Hint: Go right."
    assert rush.map.note.cell in rush.map.scene.map_index.unseen
    assert set(rush.map.scene.map_index.cells) == {1}


def test_the_other_mode_earns_no_campaign_stars(player, rush):
    rush.level(1)
    player.pick("other_mode")
    rush.win()
    assert "You win" in player.status
    assert player.store.stars("rush") == {}


def test_seeing_the_whole_of_a_foggy_map_counts_as_a_hint(player, rush):
    for way_out in ("edit_level", "other_mode"):
        rush.level_named("morning-fog")
        play = rush.game.session.play
        assert play.game.exploring and not play.hinted
        player.pick(way_out)
        assert play.hinted


def test_editing_a_level_in_plan_is_no_hint(player, rush):
    rush.level(1)
    player.pick("edit_level")
    assert not rush.game.session.play.hinted


def test_the_pickers_mode_is_used_and_remembered(player, rush):
    rush.game.enter("levels")
    player.click("mode_explore", "generate_easy")
    assert rush.position.exploring
    player.restart()
    rush.game.enter("levels")
    assert player["mode_explore"].isChecked()
    player.click("mode_plan", "generate_easy")
    assert not rush.position.exploring


def test_the_mode_travels_in_a_share_code(player, rush):
    rush.open(SMALL, explore=True)
    player.pick("copy_code")
    assert decode(QApplication.clipboard().text()).options == {"mode": "explore"}
    rush.open(LOCKED)
    player.press("Esc")
    player.click("paste_code")
    assert rush.position.exploring
    assert rush.game.session.play.start.level == SMALL
