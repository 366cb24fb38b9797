import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize(
    "door",
    [
        "battleship_fleet",
        "battleship_solitaire",
        "play_rush",
        "play_backpack",
        "rush_editor",
        "backpack_editor",
    ],
)
def test_a_monkey_raises_nothing_and_breaks_no_rule(player, monkeypatch, door):
    player.click(door)
    monkey = Monkey(player, door, monkeypatch.setattr)
    monkey.run(400)
    assert len(monkey.pages) > 1
