import pytest
from PyQt5.QtWidgets import QApplication

from tests.controllers.backpack.party import TWISTED, drag, follow_hints, hover, play, where

CROWN, ROBE, KEG, LAMP, MAP = (f"item_{n}" for n in range(5))
KNIGHT, PEDLAR = "pack_0", "pack_1"


@pytest.fixture
def game(player):
    return play(player, TWISTED)


def test_each_twist_is_on_its_blocks_and_in_one_line_of_words(player, game):
    entries = player["ground"].legend.entries
    assert [entry.words for entry in entries] == [
        "Regalia: +40 if both are in one bag",
        "Fire: no two in one bag",
        "Pedlar doubles Common things (worth under 50)",
    ]
    regalia, fire, _ = (entry.badge for entry in entries)
    badges = [player[item].face.badge for item in (CROWN, ROBE, KEG, LAMP, MAP)]
    assert badges == [regalia, regalia, fire, fire, None]
    assert fire.icon == "fire" != regalia.icon
    assert player[PEDLAR].accessibleName().endswith("doubles Common things (worth under 50)")


def test_holding_the_last_of_a_set_previews_the_bonus_and_packing_it_pays(player, game):
    player.click(CROWN, KNIGHT)
    let_go = drag(player, ROBE, KNIGHT, let_go=False)
    assert player.status == "Robe would complete Regalia for Knight: +40."
    assert player[KNIGHT].remark == "Regalia complete: +100"
    assert player[CROWN].accessibleName().endswith("in the same set")
    assert (player["gauge"].scene.value, player["gauge"].scene.gain) == (30, 100)
    let_go()
    assert (player[KNIGHT].remark, player["gauge"].scene.value) == ("Regalia +40", 130)
    assert player.sounds[-1] == "bonus"


def test_a_doubled_block_says_so_only_in_the_pack_that_doubles_it(player, game):
    player.click(MAP)
    assert player[KNIGHT].remark.endswith("+35") and player[PEDLAR].remark.endswith("+70")
    hover(player, PEDLAR)
    assert player.status == "Pedlar would count Map double: +70."
    player.click(PEDLAR)
    assert (player[MAP].face.value, player[MAP].face.aside) == ("35", "×2")
    player.click(MAP, KNIGHT)
    assert (player[MAP].face.value, player[MAP].face.aside) == ("35", "")


def test_a_quarrel_is_previewed_and_refused_and_a_drop_on_the_rival_swaps(player, game):
    player.click(KEG, KNIGHT, LAMP)
    assert player[KNIGHT].remark == "Not with Keg"
    assert player[KEG].accessibleName().endswith("must be kept apart")
    player.click(KNIGHT)
    assert player.status == "Lamp cannot share a bag with Keg."
    drag(player, LAMP, KEG)
    assert (where(player, LAMP), where(player, KEG)) == (KNIGHT, "ground")


def test_hints_lead_to_the_best_and_the_review_says_what_was_seen(player, game):
    player.click(MAP, KNIGHT, LAMP, PEDLAR, "set_off", "review")
    assert (
        game.page.review.moral.text()
        == "Unless you complete Regalia, you carry at most 250, not 290."
    )
    player.click("next")
    follow_hints(player)
    assert "Carried 290, the best there is" in player.status


def test_twists_travel_in_a_share_code_and_into_the_editor(player, game):
    level = game.session.play.game.level
    player.pick("copy_code")
    player.click("back", "paste_code")
    assert (
        QApplication.clipboard().text().startswith("RECESS")
        and game.session.play.game.level == level
    )
    player.pick("edit_level")
    assert player["table"].table_model.lines[1].cells[-2] == "double Common"
    assert player.status.startswith("Best value: 290")


def test_the_picker_makes_twisted_levels(player):
    player.click("backpack_levels")
    player.click("kind_weights")
    player.click("kind_twists")
    player.click("generate_easy")
    assert player.session("backpack").play.game.level.twisted
