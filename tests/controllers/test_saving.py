import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from functools import partial

import pytest
from PyQt5.QtWidgets import QApplication

from app.crashes import catch_crashes
from controllers.worker import Task
from models.play.record import Target
from models.store.store import Store
from tests.controllers.journeys import CLEAN, ENDING, NAMES, OPENING, begin, win
from tests.player import Player
from views.look.theme import theme


@pytest.mark.parametrize("game", NAMES)
def test_a_game_comes_back_exactly_though_its_file_is_gone(player, game, tmp_path):
    file = shutil.copy(CLEAN[game], tmp_path / "mine.txt")
    begin(player, game, file)
    file.unlink()
    events, status = player.session(game).play.events, player.status
    player.restart()
    assert player[f"play_{game}"].text() == "Continue"
    player.click(f"play_{game}")
    assert (len(player.session(game).play.events), player.status) == (len(events), status)
    player.click(*ENDING[game])
    assert "You win" in player.status
    player.click("back")
    assert player[f"play_{game}"].text() == "Play"


@pytest.mark.parametrize("game", NAMES)
def test_a_move_is_in_the_store_before_the_screen_shows_it(player, game, home):
    player.open(CLEAN[game])
    controller, other, behind = player.controller(game), Store(home), []

    def check():
        if controller.session.play.moves:
            stored = other.load(controller.session.play.id, type(controller.session.play.game))
            behind.append(len(controller.session.play.moves) - len(stored.moves))

    controller.session.changed.connect(check)
    player.click(*OPENING[game])
    other.close()
    assert set(behind) == {0}


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_the_undo_list_survives_a_restart_and_the_result_records_it(player, game):
    begin(player, game)
    player.press("Ctrl+Z", "Ctrl+Z")
    player.restart()
    player.click(f"play_{game}", "redo", "redo", *ENDING[game])
    result = player.store.entries()[0].result
    assert (result.stars, result.undid, result.hinted) == (3, True, False)


def test_new_keeps_the_game_that_it_replaces(player):
    begin(player, "battleship")
    player.click("new", "back", "history", "resume")
    assert len(player.session("battleship").play.game.battle.shots(0)) == 2


def test_two_windows_on_one_game_each_keep_their_own(player, qtbot, home):
    begin(player, "rush")
    second = Player(qtbot, home)
    second.click("play_rush", "go_D")
    player.click("go_L")
    second.quit()
    games = [
        player.store.load(e.id, type(player.session("rush").play.game))
        for e in player.store.entries()
    ]
    assert sorted(play.game.position.room for play in games) == [1, 3]


def test_a_banner_says_when_nothing_is_saved_and_goes_when_saving_catches_up(qtbot, tmp_path):
    obstacle = tmp_path / "file"
    obstacle.touch()
    player = Player(qtbot, obstacle / "home")
    begin(player, "rush")
    assert "not being saved" in player["trouble"].text()
    player.click("back")
    assert player["play_rush"].text() == "Continue"
    obstacle.unlink()
    player.shell.saving.retry.timeout.emit()
    assert not player.sees("trouble")
    assert not player.shell.saving.retry.isActive()
    player.restart()
    assert player["play_rush"].text() == "Continue"
    player.quit()


def test_the_player_is_told_of_a_damaged_store(player, home):
    player.quit()
    (home / "recess.db").write_bytes(b"garbage" * 999)
    player.start()
    begin(player, "backpack")
    assert "recess-damaged-1.db" in player["damage"].text()


def test_continue_passes_over_an_unreadable_game_and_says_so(player, home):
    begin(player, "rush")
    begin(player, "rush")
    spoilt = player.session("rush").play.id
    player.quit()
    with closing(sqlite3.connect(home / "recess.db")) as sql, sql:
        sql.execute("UPDATE starts SET level = 'nonsense' WHERE id = ?", (spoilt,))
    player.start()
    player.click("play_rush")
    assert "cannot be read" in player["damage"].text()
    assert "PHY183" in player["room"].text()


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_the_game_survives(player, game, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_crashes(home, player.shell.report_crash)
    begin(player, game)
    position = player.session(game).play.game
    apply = position.apply
    position.apply = lambda move: (apply(move), 1 / 0)
    player.click(*ENDING[game][: 2 if game == "backpack" else 1])
    QApplication.processEvents()
    assert str(home / "recess.log") in player["damage"].text()
    assert "ZeroDivisionError" in (home / "recess.log").read_text()
    player.click(*ENDING[game])
    assert "You win" in player.status


def test_settings_and_the_windows_size_are_remembered(player):
    player.click("settings", "theme_chalkboard", "reduced_motion", "sound")
    assert player.window.grab().toImage().pixelColor(2, 2).name() == "#1b2624"
    player.window.resize(930, 610)
    player.restart()
    player.click("settings")
    assert player.window.grab().toImage().pixelColor(2, 2).name() == "#1b2624"
    assert (player["reduced_motion"].isChecked(), player.shell.services.sounds.muted) == (
        True,
        True,
    )
    assert (player.window.width(), player.window.height()) == (930, 610)


@pytest.mark.parametrize("byte", [-14, -10, -6, -2], ids=["left", "top", "right", "bottom"])
def test_a_flipped_bit_in_the_windows_place_leaves_it_usable(player, byte):
    geometry = bytearray(player.window.saveGeometry().data())
    geometry[byte] ^= 0x80
    player.shell.settings.remember_window = lambda: None
    player.store.remember("window", geometry.hex())
    player.restart()
    assert player.window.screen().geometry().intersects(player.window.geometry())
    assert max(player.window.width(), player.window.height()) < 2000


@pytest.mark.skipif(sys.platform != "linux", reason="GTK themes are Linux's")
def test_a_dark_gtk_theme_is_taken_for_dark(player, tmp_path, monkeypatch):
    answers = "case $3 in gtk-theme) echo \"'Mint-Y-Dark'\";; *) echo \"'default'\";; esac"
    (tmp_path / "gsettings").write_text(f"#!/bin/sh\n{answers}\n")
    (tmp_path / "gsettings").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    player.window.activated.emit()
    player.qtbot.waitUntil(lambda: theme().name == "chalkboard")


def test_the_system_theme_is_followed(player, monkeypatch):
    monkeypatch.setattr("darkdetect.isDark", lambda: True)
    player.window.activated.emit()
    picture = player.window.grab
    player.qtbot.waitUntil(lambda: picture().toImage().pixelColor(2, 2).name() == "#1b2624")


def threads_of_workers():
    return {thread for thread in threading.enumerate() if thread.name.startswith("worker")}


def assert_quitting_ends_the_workers(player, others):
    """With one more job on each worker, which would never end unless it were cancelled."""
    started = threading.Event()

    def endless(check):
        started.set()
        while True:
            check()

    for game in player.shell._games.values():
        Task(game.session.services.worker.new_worker()).start(endless, print)
    assert started.wait(60)
    ours = threads_of_workers() - others
    player.restart()
    for thread in ours:
        thread.join(60)
    assert len(ours) > 1 and not any(thread.is_alive() for thread in ours)


@pytest.mark.parametrize("game", NAMES)
def test_quitting_in_the_middle_of_a_hint_or_review_ends_the_worker(player, game):
    for prepare, button in ((begin, "hint"), (win, "review")):
        others = threads_of_workers()
        prepare(player, game)
        player.click(button, wait=False)
        assert_quitting_ends_the_workers(player, others)


def test_a_game_won_before_its_solver_ends_gets_its_stars_once(player):
    gate = threading.Event()
    player.session("backpack").services.worker.submit(partial(gate.wait, 60))
    player.window.file_dropped.emit(str(CLEAN["backpack"]))
    player.click(*OPENING["backpack"], *ENDING["backpack"], wait=False)
    assert player.session("backpack").game.over
    player.click("back", "history", "replay", "back", wait=False)
    assert [entry.result.stars for entry in player.store.entries()] == [0]
    gate.set()
    player.settle()
    (entry,) = player.store.entries()
    events = player.store.load(entry.id, player.session("backpack").game_class).events
    assert (entry.result.won, entry.result.stars) == (True, 3)
    assert sum(isinstance(event, Target) for event in events) == 1


@pytest.mark.parametrize(
    "buttons",
    [
        ("today_rush",),
        ("backpack_levels", "generate_expert"),
        ("rush_levels", "level_24"),
        ("rush_editor",),
        ("backpack_editor",),
    ],
)
def test_quitting_while_a_level_is_made_or_solved_ends_the_worker(player, buttons):
    others = threads_of_workers()
    player.click(*buttons, wait=False)
    assert not player.shell.services.worker.idle
    assert_quitting_ends_the_workers(player, others)
