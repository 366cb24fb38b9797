"""A store as version 1 wrote it. Every later version must open it; never write it again."""

import shutil

import pytest

from models.store.store import Store
from tests.controllers.journeys import ENDING, INPUTS
from tests.games import game_named

FIXTURE = INPUTS.parent / "store-v1.db"


@pytest.fixture(autouse=True)
def old_store(home):
    home.mkdir()
    shutil.copy(FIXTURE, home / "recess.db")


def test_every_game_in_it_replays_to_its_stored_state(home):
    store = Store(home)
    found = []
    for entry in reversed(store.entries()):
        play = store.load(entry.id, game_named(entry.game).load_game())
        assert play.game.over == entry.over
        earned = play.earned and (play.earned.score, play.earned.stars)
        assert earned == (entry.result and (entry.result.score, entry.result.stars))
        found.append((entry.game, len(play.moves), play.can_redo, earned))
    assert found == [
        ("battleship", 18, False, (17, 0)),
        ("battleship", 5, False, None),
        ("battleship", 5, False, None),
        ("rush", 8, False, (0, 3)),
        ("rush", 3, True, None),
        ("backpack", 5, False, (0, 3)),
        ("backpack", 3, True, None),
    ]
    assert store.stars("rush") == {"campaign/first-bell": 3}
    assert (store.setting("theme", ""), store.trouble) == ("chalkboard", "")
    store.close()


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_its_unfinished_puzzles_can_be_won(player, game):
    player.click(f"play_{game}", *ENDING[game])
    assert "You win" in player.status


def test_its_unfinished_battle_goes_on(player):
    player.click("play_battleship", "guess_9_9")
    assert [player[f"guess_{n}_{n}"].text() != "" for n in (0, 4, 5, 9, 1)] == [True] * 4 + [False]
