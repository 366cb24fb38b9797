"""A store, share codes and level ids from release 2 mean now what they meant then."""

import json
import shutil
from pathlib import Path

import pytest
from PyQt5.QtWidgets import QApplication

from models.play.campaign import Campaign
from tests.controllers.journeys import INPUTS, NAMES
from tests.games import game_named

HERE = Path(__file__).parent
CODES = json.loads((HERE / "codes.json").read_text(encoding="utf-8"))
LEVEL_IDS = json.loads((HERE / "level_ids.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def old_store(home):
    home.mkdir()
    shutil.copy(HERE / "store-v3.db", home / "recess.db")


def test_every_game_replays_to_its_stored_state(player):
    found = []
    for entry in reversed(player.store.entries()):
        play = player.store.load(entry.id, game_named(entry.game).load_game())
        earned = play.earned and (play.earned.score, play.earned.stars, play.earned.accuracy)
        found.append((entry.title, len(play.moves), play.can_redo, earned))
    assert found == [
        ("Salvo · against Ben", 16, False, (20, 0, 62.4)),
        ("Salvo · against Ben", 8, False, None),
        ("Custom · Captain Marlin", 7, False, (6, 0, 89.2)),
        ("Sea Battle · Captain Marlin", 3, False, None),
        ("Expert challenge · 2027-03-14", 29, False, (0, 3, None)),
        ("Hard challenge · 2027-03-12", 20, False, (0, 2, None)),
        ("all-three.txt", 5, True, None),
        ("Expert challenge · 2027-03-14", 7, False, (0, 3, None)),
        ("sets, from Year 9", 8, False, (0, 3, None)),
        ("all-three.csv", 3, False, None),
        ("Journey 9 · Tea for two", 1, False, None),
    ]


def test_streaks_late_days_drafts_and_what_is_off_continue_stand(player):
    assert player["streak_backpack"].text() == "1-day streak"
    assert player.store.to_continue("backpack").title == "all-three.csv"
    assert [draft.unsaved for draft in player.store.drafts("rush")] == [True]
    player.click("calendar_rush")
    assert [player[f"day_2027-03-{day}"].record for day in (12, 14)] == [(2, False), (3, True)]


def test_a_level_set_keeps_its_stars(player, tmp_path):
    (folder := tmp_path / "Year 9").mkdir()
    shutil.copy(INPUTS / "twists" / "sets.csv", folder)
    player.open(folder)
    assert player["level_1"].accessibleName().endswith("3 of 3 stars")


@pytest.mark.parametrize("game", NAMES)
def test_a_share_code_opens_the_level_that_it_was_copied_from(player, game):
    title = "Custom · Captain Marlin" if game == "battleship" else "all-three"
    (entry,) = (e for e in player.store.entries(game=game) if e.title.startswith(title))
    QApplication.clipboard().setText(CODES[game])
    player.click("paste_code")
    start = player.session(game).play.start
    assert start.level == player.store.load(entry.id, game_named(game).load_game()).start.level
    assert game == "battleship" or start.title == entry.title


@pytest.mark.parametrize("game", LEVEL_IDS)
def test_no_level_has_lost_its_id(game):
    levels = Campaign(game_named(game).campaign).levels
    assert set(LEVEL_IDS[game]) <= {level.id for level in levels}
