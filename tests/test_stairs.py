"""With its row in the table, the fourth game has all that the manual promises it."""

import pytest

from app.cli import main
from app.games import GAMES
from examples.stairs.spec import STAIRS

FOUR = (*GAMES, STAIRS)


@pytest.fixture
def games():
    return FOUR


def climb_to_the_top(player):
    while "You win" not in player.status:
        player.click("hint")
        player.click(f"up_{player.status[-2]}")


def test_it_has_a_home_card_autosave_undo_history_and_replay(player):
    player.click("stairs_levels", "level_2")
    opening = player.status
    player.click("up_3", "up_2")
    climbed = player.status
    player.restart()
    player.click("play_stairs")
    assert player.status == climbed != opening
    player.click("undo", "undo")
    assert player.status == opening
    climb_to_the_top(player)
    player.click("back", "history", "filter_stairs")
    assert player["history_table"].entry.summary.startswith("Up in")
    player.click("replay")
    assert player.status == opening


def test_it_has_a_daily_game_a_help_page_and_share_codes(player):
    player.click("today_stairs")
    opening = player.status
    player.click("help")
    assert player.status == "Land on the top step."
    player.click("back")
    player.pick("copy_code")
    climb_to_the_top(player)
    assert list(player.store.stars("stairs")) == ["daily/2027-03-14"]
    player.click("back", "paste_code")
    assert player.status == opening


def test_its_files_are_recognised_and_its_refusals_shown(player, tmp_path):
    (tmp_path / "mine.txt").write_text("stairs 2")
    player.open(tmp_path / "mine.txt")
    player.click("up_3")
    assert player.status == "That would be past the top."


def test_it_has_its_commands(player, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("app.commands.run.GAMES", FOUR)
    monkeypatch.setattr("app.commands.level_files.GAMES", FOUR)
    player.command("stairs")
    assert player.status.startswith("Climb")
    (tmp_path / "mine.txt").write_text("stairs   7")
    assert main(["check", "stairs", str(tmp_path / "mine.txt")]) == 0
    assert main(["generate", "stairs", "--seed", "1"]) == 0
    assert main(["check", "rush", str(tmp_path / "mine.txt")]) == 2
    out, err = capsys.readouterr()
    assert out == "stairs 7\nstairs 5\n"
    assert err == "mine.txt: this is a Stairs height, not a Rush map\n"


def test_it_has_a_campaign_with_stars_though_no_solver_or_editor(player):
    player.click("stairs_levels")
    assert not player.sees("editor")
    player.click("level_1", "up_3", "up_1", "next")
    assert player.status == "Climb: 11 steps to go."
    assert player.store.stars("stairs") == {"campaign/porch": 3}
