import pytest

from models.backpack.game import BackpackGame
from models.difficulty import Difficulty
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start

LEVEL = """name,weight,value,capacity,required,twist
Knight,,,9,,
Pack 2,,,3,,
Sword,3,60,,,set Arms 20
Shield,4,50,,,set Arms 20
"""


def labels(level_id="", **options):
    level = BackpackGame(Start("backpack", LEVEL, "", PuzzleOptions(**options), level_id)).level
    return [each.label for each in (*level.travellers, level.items[0], *level.sets)]


@pytest.fixture(autouse=True)
def german(monkeypatch):
    monkeypatch.setattr("models.words.language", lambda: "de")


@pytest.mark.parametrize("origin", [{}, {"level_id": "set/0123"}, {"trial": True}])
def test_names_that_a_user_typed_stay_as_typed(origin):
    assert labels(**origin) == ["Knight", "Träger 2", "Sword", "Arms"]


@pytest.mark.parametrize(
    "origin",
    [
        {"level_id": "campaign/first-outing"},
        {"level_id": "daily/2027-01-01"},
        {"difficulty": Difficulty.EASY},
    ],
)
def test_our_own_and_generated_levels_are_translated(origin):
    assert labels(**origin) == ["Ritter", "Träger 2", "Schwert", "Waffen"]
