import pytest

from tests.app.test_solvers import MANUAL
from tests.controllers.solvers import watch_solver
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


@pytest.mark.parametrize("game", MANUAL)
def test_nor_while_it_watches_a_solver(player, monkeypatch, game):
    watch_solver(player, game, MANUAL[game])
    monkey = Monkey(player, game, monkeypatch.setattr)
    monkey.run(80)
    assert monkey.pages["SolverPage"] > 1
