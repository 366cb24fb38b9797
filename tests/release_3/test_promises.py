"""A store, share codes and level ids from release 3 mean now what they meant then."""

import json
import shutil
from pathlib import Path

import pytest
from PyQt5.QtWidgets import QApplication

from models.play.campaign import Campaign
from tests.games import game_named

HERE = Path(__file__).parent
CODES = json.loads((HERE / "codes.json").read_text(encoding="utf-8"))
LEVEL_IDS = json.loads((HERE / "level_ids.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def old_store(home):
    home.mkdir()
    shutil.copy(HERE / "store-v4.db", home / "recess.db")


def load(player, entry):
    return player.store.load(entry.id, game_named(entry.game).load_game())


def test_every_game_replays_to_its_stored_state(player):
    found = []
    for entry in reversed(player.store.entries()):
        play = load(player, entry)
        result = play.earned
        earned = result and (result.score, result.stars, result.hinted, result.wasted)
        found.append((entry.game, entry.title, len(play.moves), play.can_redo, earned))
    assert found == [
        ("battleship", "Classic · clean.txt", 18, False, (17, 0, False, 2.3)),
        ("rush", "Daily · 2027-03-14 · Expert", 29, False, (0, 3, False, None)),
        ("solitaire", "Daily · 2027-03-14 · Expert", 1, False, (0, 2, True, None)),
        ("backpack", "Journey 1 · Room for all", 4, False, (0, 3, True, None)),
        ("backpack", "camp.csv", 2, True, None),
        ("solitaire", "puzzle.txt", 3, False, None),
    ]


def test_stars_streaks_drafts_and_settings_stand(player):
    assert player["streak_rush"].text() == player["streak_battleship"].text() == "1-day streak"
    assert [draft.unsaved for draft in player.store.drafts("rush")] == [True]
    player.click("settings")
    assert player["theme_chalkboard"].isChecked()
    player.click("back", "backpack_levels")
    assert player["level_1"].accessibleName().endswith("3 of 3 stars")


@pytest.mark.parametrize("game", CODES)
def test_a_share_code_opens_the_level_that_it_was_copied_from(player, game):
    level = load(player, player.store.entries(game=game)[0]).start.level
    QApplication.clipboard().setText(CODES[game])
    player.click("paste_code")
    assert player.session(game).play.start.level == level


@pytest.mark.parametrize("game", LEVEL_IDS)
def test_no_level_has_lost_its_id(game):
    levels = Campaign(game_named(game).campaign).levels
    assert set(LEVEL_IDS[game]) <= {level.id for level in levels}
