import copy
import csv
import shutil
import sqlite3
from contextlib import closing

import pytest
from PyQt5.QtWidgets import QLabel, QStyledItemDelegate, QStyleOptionViewItem

from models.rush.advice.solver import best_route
from models.store.contents import RECENT
from models.words import Message
from tests.controllers.journeys import CLEAN, ENDING, NAMES, OPENING, begin, win
from tests.views.whole import on_show
from views import dialogs


def rows(player):
    """The cells as Qt would paint them."""
    table, option = player["history_table"], QStyleOptionViewItem()

    def text(row, column):
        QStyledItemDelegate().initStyleOption(option, table.model().index(row, column))
        return option.text

    return [[text(r, c) for c in range(1, 4)] for r in range(table.model().rowCount())]


def test_the_history_lists_past_and_unfinished_games_by_game(player):
    win(player, "battleship")
    begin(player, "rush")
    player.press("Esc", "Esc", "Ctrl+H")
    (rush, battleship) = rows(player)
    assert rush[:2] == ["Rush", "clean.txt"]
    assert rush[2].startswith("Unfinished")
    assert battleship[2] == "Won in 17 shots"
    player.click("filter_battleship")
    assert rows(player) == [battleship]
    assert not player["resume"].isEnabled()


def test_the_history_gives_battleships_wasted_shots_and_calls_rivals_by_their_titles(player):
    player.open(CLEAN["battleship"])
    player.click("mode_fleet", "opponent_density", *OPENING["battleship"], *ENDING["battleship"])
    player.click("back", "history")
    wasted = player.store.entries()[0].result.wasted
    assert player["history_table"].model().index(0, 4).data() == f"{wasted:.1f} shots wasted"
    assert player["wasted_chart"].accessibleName() == f"Chart of Graded games, latest {wasted:g}"
    assert "Best: 17 shots (Navigator)" in [
        label.text() for label in on_show(player.window, QLabel)
    ]


@pytest.mark.parametrize("game", NAMES)
def test_any_game_replays_with_the_slider_and_keys_and_is_not_changed(player, game):
    win(player, game)
    player.click("back", "history")
    before = player.store.entries()
    player.press("Return")
    slider, controller = player["replay_slider"], player.controller(game)
    for key, step in (
        ("Right", 1),
        ("Right", 2),
        ("Left", 1),
        ("End", slider.maximum()),
        ("Home", 0),
    ):
        player.press(key)
        assert len(controller.session.shown.moves) == slider.value() == step
        assert ("You win" in player.status) == (key == "End")
    slider.setValue(2)
    player.press("Ctrl+Z", "H", "P", "Space")
    assert controller.session.shown.moves == controller.session.play.moves[:2]
    assert player.store.entries() == before


def test_deleting_asks_first_and_keeps_the_stars(player):
    player.click("play_rush")
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    player.click("back", "history", "delete_all", "keep")
    assert len(rows(player)) == 1
    player.press("Del")
    assert "Delete this game?" in player.status
    player.click("confirm_delete")
    assert rows(player) == []
    assert list(player.store.stars("rush").values()) == [3]


def test_the_export_keeps_a_level_named_like_a_formula_as_text(player, tmp_path, monkeypatch):
    begin(player, "rush", shutil.copy(CLEAN["rush"], tmp_path / "=1+1"))
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: tmp_path / "out.csv")
    player.click("back", "history", "export")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["game"], row["level"]) == ("rush", "'=1+1")
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: tmp_path / "missing" / "out.csv")
    player.click("export")
    assert "was not saved" in player.notice


def test_esc_returns_to_wherever_a_replay_was_opened_from(player):
    win(player, "battleship")
    player.pick("replay")
    player.press("Esc")
    assert player.sees("again")
    player.click("back", "history", "replay")
    player.press("Esc")
    assert player.sees("history_table")


def test_a_perfect_result_does_not_read_as_no_score(player):
    for game in ("rush", "backpack"):
        win(player, game)
    player.click("back", "back", "history")
    labels = [label.text() for label in on_show(player.window, QLabel)]
    assert {"Best: no action wasted (No fog)", "Best: a perfect packing"} <= set(labels)


def test_a_backups_games_are_added_only_once_the_player_agrees(player, tmp_path, monkeypatch):
    win(player, "battleship")
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: tmp_path / "backup.db")
    player.click("back", "history", "back_up")
    assert player.notice == f"Backed up to {tmp_path / 'backup.db'}."
    before = rows(player)
    player.click("delete_all", "confirm_delete", "back")
    player.open(tmp_path / "backup.db")
    assert (player.status, rows(player)) == ("backup.db would add 1 game.", [])
    player.click("cancel_adding")
    assert (player.sees("add_games"), player.store.entries()) == (False, [])
    player.open(tmp_path / "backup.db")
    player.click("add_games")
    assert (player.notice, rows(player)) == ("Added from backup.db: 1 game.", before)
    player.open(tmp_path / "backup.db")
    assert "already have" in player.notice
    assert not player.sees("add_games")


def test_another_programs_database_is_refused(player, tmp_path, home):
    with closing(sqlite3.connect(tmp_path / "contacts.db")) as sql, sql:
        sql.execute("CREATE TABLE people (name, address, password)")
        sql.execute("INSERT INTO people VALUES ('a', 'b', 'hunter2')")
    player.open(tmp_path / "contacts.db")
    assert player.notice == "Not opened. contacts.db: it is not a file of saved games from Recess."
    assert b"hunter2" not in (home / "recess.db").read_bytes()


@pytest.mark.parametrize("game", NAMES)
def test_a_new_game_is_stored_without_a_language(player, game):
    player.click(f"play_{game}")
    title = player.session(game).play.start.title
    win(player, game)
    player.restart()
    entry = player.store.entries()[0]
    assert [type(text) for text in (title, entry.progress, entry.summary)] == [Message] * 3


def test_a_long_history_is_read_only_when_it_is_asked_for(player):
    win(player, "battleship")
    for number in range(2 * RECENT):
        play = copy.copy(player.session("battleship").play)
        play.id = str(number)
        player.store.save(play)
    player.restart()
    assert len(player.store.writer.contents().entries) == RECENT
    player.click("history")
    assert len(rows(player)) == 2 * RECENT + 1
