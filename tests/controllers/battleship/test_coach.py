import pytest

from models.battleship import Rules, odds
from tests.controllers.battleship.conftest import SPOTS


@pytest.mark.parametrize("mode", ["classic", "fleet"])
def test_the_hint_draws_the_exact_odds_and_marks_the_best(player, sailor, mode):
    sailor.open(SPOTS, f"mode_{mode}", "random")
    sailor.fire((8, 0), (8, 1), (4, 1), (5, 1))
    player.press("H")
    exact = odds(sailor.battle.shots(0), Rules(tell_sunk=mode == "fleet"))
    drawn = player["guess_panel"].chances
    assert len(drawn.by_cell) == 96
    assert all(chance == exact[row][col] for (row, col), chance in drawn.by_cell.items())
    assert drawn.by_cell[drawn.best[0]] == max(drawn.by_cell.values())
    assert drawn.best[0].label in player.status
    sailor.fire(*SPOTS)
    assert player["guess_panel"].chances is None
    assert player.store.entries()[0].result.hinted


def test_a_hint_for_a_position_that_is_gone_is_dropped(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    player.click("hint", "guess_0_0", wait=False)
    player.settle()
    assert player["guess_panel"].chances is None


def test_the_review_gives_each_shots_chance_the_costliest_and_the_luck(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS[:3], (9, 9), *SPOTS[3:])
    shots = sailor.battle.shots(0)
    player.click("review")
    assert player.status.startswith(
        "Shot 1 at A1 had a chance of 8.0%, and hit. The best was E5, at 21.4%"
    )
    player.press("Right")
    assert player.status.startswith("Shot 2 at A2")
    player.click("costly_1")
    assert player.status.startswith("Shot 4 at J10")
    assert player["guess_panel"].chances.best == ((0, 3),)
    expected = sum(odds(shots[:n], Rules())[s.cell.row][s.cell.col] for n, s in enumerate(shots))
    assert f"17 hits, where these shots make {expected:.1f} on average" in player["luck"].text()
    player.press("End")
    assert "You win" in player.status
    assert "Shot 18" in player.status
    player.click("leave_replay")
    assert player.sees("again")
    assert not player.store.entries()[0].result.hinted


def test_enter_fires_at_the_hinted_cell(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire((0, 0))
    player.press("H")
    best = player["guess_panel"].chances.best[0]
    player.press("Return")
    assert sailor.battle.shots(0)[-1].cell == best
