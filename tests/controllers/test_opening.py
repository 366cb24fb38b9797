import html
import shutil
import sys
import textwrap
import threading

import pytest
from PyQt5.QtCore import QMimeData, QPointF, Qt, QUrl
from PyQt5.QtGui import QDropEvent
from PyQt5.QtWidgets import QApplication

from models.play.share_code import Shared, encode
from models.rush.advice.solver import best_route
from tests.controllers.journeys import CLEAN, INPUTS, NAMES, begin
from views import dialogs


def on_show(player):
    return player.window.page.accessibleName().lower()


@pytest.mark.parametrize("game", NAMES)
def test_every_game_has_a_card_a_help_page_and_a_way_back(player, game):
    player.click(f"play_{game}")
    assert on_show(player) == game
    player.press("F1")
    assert player.window.page.subtitle.text() == "Rules and keys"
    player.press("Esc")
    player.click("back")
    assert on_show(player) == "recess"


@pytest.mark.parametrize("game", NAMES)
def test_open_a_file_tells_which_game_each_ordinary_file_is_for(player, game, monkeypatch):
    for file in sorted((INPUTS / game / "same").iterdir()):
        monkeypatch.setattr(dialogs, "ask_to_open", lambda *_, file=file: file)
        player.press("Ctrl+O")
        assert on_show(player) == game
        assert player.session(game).play.start.level == CLEAN[game].read_text(encoding="utf-8")


def test_a_dropped_file_is_played(player):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(CLEAN["backpack"]))])
    player.window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.NoButton, Qt.NoModifier))
    assert on_show(player) == "backpack"


def test_a_bad_file_is_explained_and_the_game_on_screen_stays(player, tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "poem.txt").write_text("Roses are red.\nViolets are blue.\n")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99))
    begin(player, "rush")
    before = player.session("rush").play, player.status
    for file, cause in (
        (INPUTS / "battleship/refused/short-row.txt", "line 4"),
        (INPUTS / "rush/refused/same-id-twice.txt", "line 6"),
        (INPUTS / "backpack/refused/negative-weight.csv", "line 6"),
        (tmp_path / "missing.txt", ""),
        (tmp_path / "empty.txt", "empty"),
        (tmp_path / "poem.txt", "does not look like"),
        (tmp_path / "photo.png", "save it as plain text or CSV"),
        (tmp_path, "folder"),
    ):
        player.open(file)
        assert file.name in player.notice
        assert cause in player.notice.replace(file.name, "")
        assert (player.session("rush").play, player.status) == before


def test_a_files_warnings_are_shown(player):
    player.open(INPUTS / "rush/warned/exit-to-nowhere.txt")
    assert "line 5" in player.notice


@pytest.mark.parametrize("game", NAMES)
def test_a_long_odd_file_name_stays_text_and_does_not_stretch_the_window(player, game, tmp_path):
    # Windows allows no angle brackets in a name, and only 260 letters in a path.
    odd, length = ("&lt;b&gt;x", 25) if sys.platform == "win32" else ("<b>x<b>", 45)
    name = f"{odd} A&B %s {{0}} " + "long" * length
    size = player.window.size()
    player.open(shutil.copy(CLEAN[game], tmp_path / name))
    subtitle = player.window.page.subtitle
    assert (name in subtitle.text(), subtitle.textFormat()) == (True, Qt.PlainText)
    assert html.escape(odd) in subtitle.toolTip()
    assert player.window.size() == size
    assert player.window.page.minimumSizeHint().width() <= size.width()


@pytest.mark.parametrize("game", NAMES)
def test_a_copied_code_plays_the_same_level_after_a_trip_through_chat(player, game):
    player.open(CLEAN[game])
    first = player.session(game).play
    player.pick("copy_code")
    clipboard = QApplication.clipboard()
    clipboard.setText("\n ".join(textwrap.wrap(clipboard.text(), 25)))
    player.click("back", "paste_code")
    second = player.session(game).play
    assert (second is not first, second.start.level) == (True, first.start.level)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (encode(Shared("rush", "1 A", {}))[:-2], "mistyped"),
        (encode(Shared("chess", "e4", {})), "does not have"),
        (encode(Shared("battleship", "1,0", {})), "The code"),
    ],
)
def test_a_bad_code_is_refused_in_a_box_where_it_can_be_mended(player, code, cause):
    QApplication.clipboard().setText(code)
    player.press("Ctrl+V")
    assert cause in player.status
    assert player["code"].toPlainText() == code


def test_a_hint_counts_for_every_try_at_the_daily_game(player):
    player.click("today_rush", "hint")
    player.click("restart")
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    assert list(player.store.stars("rush").values()) == [2]


def test_a_half_played_level_is_marked_and_picked_up_where_it_was_left(player):
    player.click("backpack_levels", "level_37", "item_0", "pack_0", "back")
    assert player["level_37"].accessibleName().endswith("begun")
    player.click("level_37")
    assert len(player.session("backpack").play.moves) == 1
    player.click("set_off", "back", "level_37")
    assert player.session("backpack").play.moves == []


def test_a_tried_level_leads_back_to_the_editor(player):
    player.click("rush_editor", "try")
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    player.click("next")
    assert player.sees("try")


def test_slow_work_in_one_game_holds_up_no_other(player):
    done = threading.Event()
    player.session("backpack").thinking.start(lambda _: done.wait(), lambda _: None)
    try:
        player.click("today_rush", wait=False)
        player.qtbot.waitUntil(lambda: player.sees("go_U"))
    finally:
        done.set()
