import shutil
import sys

import pytest
from PyQt5.QtWidgets import QApplication

from app.commands import run
from models.rush.advice.solver import best_route
from tests.controllers.journeys import CLEAN
from tests.controllers.rush.maps import LOCKED, SMALL

NAME = "Class &b7" if sys.platform == "win32" else "Class <b>7"


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / NAME).mkdir()
    (made / "10 last.txt").write_text(LOCKED, encoding="utf-16")
    (made / "2 first.txt").write_text(SMALL, encoding="utf-8")
    (made / "3 broken.txt").write_text("1 MTH132 R2\n1 CSE231\n", encoding="utf-8")
    (made / ".DS_Store").write_bytes(b"\0\1")
    shutil.copy(CLEAN["backpack"], made / "list.csv")
    return made


def win_rush(player):
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    player.settle()


def test_a_dropped_folder_plays_like_a_campaign_with_stars_of_its_own(player, folder):
    player.open(folder)
    assert player["level_1"].accessibleName() == f"2 first, from {NAME}, 0 of 3 stars, next"
    assert not player.sees("level_3")
    player.click("level_1")
    win_rush(player)
    player.click("next")
    assert player.session("rush").play.start.title == f"10 last, from {NAME}"
    player.click("new")
    assert "3 of 3 stars" in player["level_1"].accessibleName()
    player.controller("rush").enter("levels")
    assert "0 of 3 stars" in player["level_1"].accessibleName()


def test_each_faulty_file_is_listed_with_its_cause(player, folder):
    player.open(folder)
    broken, other = player["faults"].text().splitlines()
    assert "3 broken.txt, line 2" in broken and "repeats room 1" in broken
    assert "list.csv" in other and "Backpack item list" in other


def test_next_finds_the_set_again_after_a_restart_and_copes_if_it_is_gone(player, folder):
    player.open(folder)
    player.click("level_1", "go_R")
    player.restart()
    player.click("play_rush")
    win_rush(player)
    player.click("next", "go_R")
    assert player.session("rush").play.start.title.startswith("10 last")
    shutil.rmtree(folder)
    player.restart()
    player.click("play_rush", "new")
    assert player.sees("generate_easy")


def test_the_dialog_and_the_command_line_open_a_folder(player, folder, monkeypatch):
    monkeypatch.setattr("views.dialogs.ask_for_folder", lambda *_: folder)
    player.pick("open_folder")
    assert player.sees("level_2")
    monkeypatch.setattr(run, "open_window", lambda then: then(player.shell))
    run.run_command(["backpack", str(folder)])
    assert player["level_1"].accessibleName().startswith("list, from Class")
    assert not player.sees("level_2")


def test_a_folder_with_no_level_says_so(player, tmp_path, capsys):
    (empty := tmp_path / "empty").mkdir()
    player.open(empty)
    assert "empty: no file in this folder" in player.notice
    assert run.run_command(["rush", str(empty)]) == 2
    assert "no file in this folder" in capsys.readouterr().err


def test_a_code_carries_its_title_into_the_history_and_the_result(player, tmp_path):
    player.open(shutil.copy(CLEAN["rush"], tmp_path / "Maze & co.txt"))
    player.pick("copy_code")
    player.click("back", "paste_code")
    win_rush(player)
    player.click("copy_result")
    assert QApplication.clipboard().text().startswith("Recess Rush · Maze & co.txt\n★★★")
    assert [entry.title for entry in player.store.entries()] == ["Maze & co.txt"]


def test_levels_leads_to_the_set_of_the_game_in_hand(player, folder, tmp_path):
    player.open(folder)
    player.click("level_1", "take_pencil")
    (other := tmp_path / "other").mkdir()
    (other / "map.txt").write_text(LOCKED, encoding="utf-8")
    player.open(other)
    player.shell.play(player.spec("rush"))
    player.click("new")
    assert player["level_1"].accessibleName().startswith(f"2 first, from {NAME}")


def test_a_level_that_was_restarted_opens_at_its_start(player, folder):
    player.open(folder)
    player.click("level_1", "take_pencil", "hint", "restart", "new", "level_1")
    play = player.session("rush").play
    assert (play.moves, play.hinted) == ([], False)


def test_stars_outlast_a_renamed_folder(player, folder):
    player.open(folder)
    player.click("level_1")
    win_rush(player)
    player.open(folder.rename(folder.with_name("Renamed")))
    assert player["level_1"].accessibleName() == "2 first, from Renamed, 3 of 3 stars"
