"""Quitting, editing and hints, in the orders that could lose something."""

import sqlite3
import threading
from contextlib import closing

import pytest

from models.play.daily import Daily
from models.rush.advice.solver import best_route
from models.store.database import Database
from models.store.store import Store
from tests.controllers.journeys import CLEAN, begin, win
from tests.player import TODAY, Player
from views import dialogs

PUZZLES = ["rush", "backpack"]


@pytest.fixture
def answer(monkeypatch):
    """Answers the next questions with the buttons that begin with these words, or Cancel."""

    def answer(*words):
        asked, waiting = [], list(words)

        def ask(_parent, question, answers):
            asked.append(question)
            word = waiting.pop(0)
            return next((n for n, each in enumerate(answers) if each.startswith(word)), None)

        monkeypatch.setattr(dialogs, "ask", ask)
        return asked

    return answer


def test_quitting_with_unsaved_games_offers_to_save_them_elsewhere(
    qtbot, tmp_path, answer, monkeypatch
):
    (tmp_path / "file").touch()
    stuck, asked = Player(qtbot, tmp_path / "file" / "home"), answer("Cancel", "Save", "Save")
    begin(stuck, "rush")
    status, places = stuck.status, [tmp_path / "file" / "no.db", tmp_path / "stick.db"]
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: places.pop(0))
    stuck.quit()
    assert (stuck.window.isVisible(), stuck.status) == (True, status)
    stuck.quit()
    assert (stuck.window.isVisible(), "was not saved" in stuck.notice) == (True, True)
    stuck.quit()
    assert (stuck.window.isVisible(), len(asked)) == (False, 3)
    player = Player(qtbot, tmp_path / "home")
    player.open(tmp_path / "stick.db")
    assert player.status == "stick.db would add 1 game."
    player.click("add_games", "back", "play_rush")
    assert player.status == status
    player.quit()


@pytest.mark.parametrize("game", PUZZLES)
def test_a_win_gets_its_stars_though_recess_was_quit_before_its_target_came(
    player, game, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(player.controller(game).levels.targets, "seek", lambda *_: None)
        win(player, game)
        assert player.store.entries()[0].result.stars == 0
    player.restart()
    player.qtbot.waitUntil(lambda: player.store.entries()[0].result.stars == 3)
    assert (len(player.store.entries()), player.store.unscored(game)) == (1, [])


def edit(player, game, change):
    """Change the draft as its tools would, and give its text."""
    editor = player.controller(game).levels.editor
    editor.edit(
        editor.text + {"rush": f"9{change} ART110\n", "backpack": f"Gem,1,{change},,\n"}[game]
    )
    player.settle()
    return editor.text


def drafts(player, game):
    return sorted(draft.text for draft in player.store.drafts(game) if draft.unsaved)


@pytest.mark.parametrize("game", PUZZLES)
def test_a_draft_outlives_editing_another_level_and_is_listed(player, game):
    player.click(f"{game}_editor")
    mine = edit(player, game, 1)
    player.click("back")
    begin(player, game)
    player.pick("edit_level")
    player.restart()
    player.click(f"{game}_editor", "drafts")
    assert player.controller(game).levels.editor.text != mine
    assert [line.text()[:9] for line in player["drafts"].choices.actions()] == ["New level"]
    player["drafts"].choices.close()
    player.pick("draft_0")
    assert player.controller(game).levels.editor.text == mine
    assert [draft.text for draft in player.store.drafts(game)] == [mine]
    player.pick("delete_draft")
    assert drafts(player, game) == []
    player.click("undo")
    assert drafts(player, game) == [mine]


@pytest.mark.parametrize("game", PUZZLES)
def test_two_copies_that_go_on_with_one_draft_each_keep_their_own(player, qtbot, home, game):
    player.click(f"{game}_editor")
    edit(player, game, 1)
    second = Player(qtbot, home)
    second.click(f"{game}_editor")
    texts = [edit(second, game, 2), edit(player, game, 3)]
    second.quit()
    assert drafts(player, game) == texts


@pytest.mark.parametrize("choice", ["Cancel", "Save mine", "Open", "Overwrite"])
def test_a_file_that_changed_elsewhere_is_overwritten_only_on_request(
    player, tmp_path, answer, monkeypatch, choice
):
    (file := tmp_path / "mine.txt").write_bytes(CLEAN["rush"].read_bytes())
    player.click("rush_editor")
    player.open(file)
    asked = answer(choice)
    edit(player, "rush", 1)
    player.click("save")
    mine = edit(player, "rush", 2)
    player.restart()
    file.write_text(newer := "1 CSE231 pencil paper eraser cheatsheet\n")
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: tmp_path / "other.txt")
    player.click("rush_editor")
    player.press("Ctrl+S")
    assert ["has changed mine.txt" in question for question in asked] == [True]
    assert file.read_text("utf-8") == (mine if choice == "Overwrite" else newer)
    assert player.controller("rush").levels.editor.text == (newer if choice == "Open" else mine)
    assert drafts(player, "rush") == ([mine] if choice in ("Cancel", "Open") else [])


@pytest.mark.parametrize("game", PUZZLES)
@pytest.mark.parametrize("then", ["back and Today", "an earlier try", "history deleted"])
def test_a_hint_counts_for_every_try_at_the_days_level(player, game, then):
    player.click(f"today_{game}")
    controller = player.controller(game)
    if then == "an earlier try":
        earlier = controller.session.play
        controller.session.restart()
    controller.session.note_hint()
    player.click("back")
    if then == "an earlier try":
        controller.session.open(earlier)
    else:
        if then == "history deleted":
            player.store.delete([entry.id for entry in player.store.entries()])
            player.restart()
        player.click(f"today_{game}")
    play = player.session(game).play
    assert (play.start.level_id, play.hinted) == (
        Daily(TODAY, player.spec(game).dailies.on(TODAY).kind).id,
        True,
    )


def test_a_disk_that_hangs_leaves_the_window_alive(qtbot, home, monkeypatch):
    player, freed, write = Player(qtbot, home, timeout=0.001), threading.Event(), Database.write
    monkeypatch.setattr(Database, "write", lambda *args: freed.wait(30) and write(*args))
    monkeypatch.setattr("models.store.writer.STUCK_SECONDS", 0.001)
    try:
        win(player, "rush")
        assert "You win" in player.status
        player.shell.saving.retry.timeout.emit()
        assert "very slow" in player["trouble"].text()
    finally:
        freed.set()
    qtbot.waitUntil(lambda: not player.store.behind, timeout=20_000)
    qtbot.waitUntil(lambda: not player.sees("trouble"))
    assert [entry.result.stars for entry in Store(home).entries()] == [3]
    player.quit()


def test_today_goes_on_with_its_hint_though_the_store_is_locked_at_start(player, home):
    player.click("today_rush")
    before = player.session("rush").play
    player.session("rush").make(best_route(before.game.position)[0])
    player.session("rush").note_hint()
    player.quit()
    with closing(sqlite3.connect(home / "recess.db", isolation_level=None)) as sql:
        sql.execute("BEGIN EXCLUSIVE")
        player.restart()
        player.click("today_rush")
        play = player.session("rush").play
        assert (play.id, play.events, play.hinted) == (before.id, before.events, True)
        assert "locked" in player["trouble"].text()


def test_what_another_copy_has_played_shows_on_coming_back(player, qtbot, home):
    second = Player(qtbot, home)
    begin(second, "rush")
    second.quit()
    player.window.activated.emit()
    assert player["play_rush"].text() == "Continue"


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_an_editors_title_is_kept_and_names_the_level(player, game):
    player.click(f"{game}_editor")
    player.open(CLEAN[game])
    player["level_title"].setFocus()
    player.qtbot.keyClicks(player["level_title"], "Year 9 <b>quiz")
    player.press("Return")
    player.restart()
    player.click(f"{game}_editor", "try")
    assert player.session(game).start.title == "Year 9 <b>quiz"
