import os
import sys
from pathlib import Path

import pytest
from PyQt5.QtCore import Qt, QTimer
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from models.battleship.rules import cells_of
from models.play.share_code import Shared, encode
from tests.app.test_league import sweeper
from tests.views.whole import layout_faults, shrink
from views import dialogs

TELLTALE = "open('ran', 'w').close()\n"
COUNTER = """from models.battleship import Shooter
class Counter(Shooter):
    def start(self, rules):
        super().start(rules)
        self.left = self.rng.sample(rules.cells, len(rules.cells))
    def aim(self):
        return self.left.pop()
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "<b>&ana.py" if sys.platform != "win32" else tmp_path / "&ana.py"
    file.write_text(TELLTALE + sweeper(), encoding="utf-8")
    return file


@pytest.fixture
def answers(monkeypatch):
    """The answers that are to be given when leave to run a file is asked. No more may be needed."""
    answers = []
    monkeypatch.setattr("views.dialogs.ask_to_run", lambda *_: answers.pop(0))
    yield answers
    assert answers == []


def miss(sailor, times=1):
    for _ in range(times):
        battle = sailor.battle
        sailor.fire(min(battle.open_cells(0) - cells_of(battle.fleets[1])))
        sailor.player.settle()


def replies(sailor):
    return [shot.cell for shot in sailor.battle.shots(1)]


def test_a_bot_plays_a_battle_to_its_end(sailor, player, bot, answers):
    bot.write_text("def aim(shots): return divmod(len(shots), 8)", encoding="utf-8")
    player.command("battleship", "--opponent", bot.name, "--rules", "quick")
    for row in range(4):
        sailor.right(row, 0)
    miss(sailor, 26)
    assert replies(sailor) == [divmod(n, 8) for n in range(26)]
    assert f"You lose. {bot.name} found all your ships in 26 shots." == player.status


@pytest.mark.parametrize("rules", ["salvo", "sea-battle"])
def test_a_bot_is_chosen_in_the_options_and_fires_all_its_shots(
    sailor, player, bot, answers, monkeypatch, rules
):
    picks = [None, bot]
    monkeypatch.setattr("views.dialogs.ask_for_program", lambda *_: picks.pop(0))
    shrink(player)
    player.click("battleship_fleet", f"rules_{rules}", "random", "opponent_bot")
    assert player["opponent_hunter"].isChecked()
    player.click("opponent_bot")
    assert player["opponent_bot"].isChecked()
    assert layout_faults(player) == []
    sailor.fire(*sorted(sailor.battle.open_cells(0) - cells_of(sailor.battle.fleets[1]))[:1])
    if rules == "salvo":
        sailor.fire(*((9, col) for col in range(4)))
        player.click("fire")
    player.settle()
    spots = cells_of(sailor.battle.fleets[0])
    run = 5 if rules == "salvo" else 1 + next(n for n in range(9) if (0, n) not in spots)
    assert replies(sailor) == [(0, col) for col in range(run)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "line 3: ZeroDivisionError"),
        ("os._exit(0)", "ended its own process"),
        ("return 0, 0", "a repeated shot"),
        ("time.sleep(99)", "line 3: it took longer than the limit of 0.3 s"),
    ],
)
def test_a_failure_is_told_and_the_battle_goes_on_once_it_is_mended(
    sailor, player, bot, fault, cause, monkeypatch
):
    monkeypatch.setattr("models.battleship.arena.opponent.OPPONENT_LIMIT", 0.3)
    bot.write_text(sweeper(f"if len(shots) == 2: {fault}"), encoding="utf-8")
    player.command("battleship", "--opponent", bot.name)
    player.click("random")
    miss(sailor, 3)
    assert cause in player.notice
    assert "The battle is kept" in player.status
    assert len(sailor.battle.log) == 4
    bot.write_text(sweeper(), encoding="utf-8")
    miss(sailor)
    assert (replies(sailor), player.notice) == ([(0, 0), (0, 1), (0, 2)], "")


def test_a_saved_battle_asks_before_it_runs_a_bot_which_then_plays_as_it_would_have(
    sailor, player, bot, answers, tmp_path
):
    bot.write_text(TELLTALE + COUNTER, encoding="utf-8")
    played = []
    for shots in (6, 3):
        player.command("battleship", "--opponent", bot.name, "--seed", "1")
        sailor.place_fleet()
        miss(sailor, shots)
        played.append(replies(sailor))
    player.restart()
    Path("ran").unlink()
    sailor = type(sailor)(player, tmp_path)
    player.command("battleship")
    player.pick("replay")
    player.click("replay_last", "leave_replay")
    answers += [None, 0]
    miss(sailor)
    assert "has to be run" in player.status
    assert not Path("ran").exists()
    miss(sailor, 3)
    assert replies(sailor) == played[0]


def test_a_share_code_cannot_name_a_bot(sailor, player, bot, answers):
    player.command("battleship", "--opponent", bot.name)
    player.pick("copy_code")
    start = sailor.controller.session.start
    player.command("battleship", "--opponent", "captain")
    forged = Shared("battleship", start.level, {"mode": "fleet", "opponent": str(bot)})
    for code in (QApplication.clipboard().text(), encode(forged)):
        player.window.go_back()
        QApplication.clipboard().setText(code)
        player.click("paste_code", "random")
        miss(sailor)
        assert sailor.battle.setup.opponent == "captain"
    assert not Path("ran").exists()


def test_a_dropped_file_is_run_only_when_the_player_says_so(sailor, player, bot, answers):
    bot.write_text(TELLTALE + sweeper("assert len(shots) < 2"), encoding="utf-8")
    answers += [None, 0, 1]
    player.open(bot)
    assert player.sees("battleship_fleet")
    assert not Path("ran").exists()
    player.open(bot)
    assert player["replay_slider"].maximum() == 2
    player.click("play_bot", "random")
    miss(sailor)
    assert replies(sailor) == [(0, 0)]
    player.open(bot)
    assert (sailor.battle.setup.bot.path, replies(sailor)) == (bot, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Off screen, Qt has no message box there")
def test_enter_does_not_give_leave_to_run_a_file(player):
    QTimer.singleShot(0, lambda: QTest.keyClick(QApplication.activeModalWidget(), Qt.Key_Return))
    assert dialogs.ask_to_run(player.window, "Run it?", ["Run it"]) is None


@pytest.mark.skipif(sys.platform == "win32", reason="Signal 0 asks nothing there")
def test_leaving_ends_a_bot_even_while_it_aims(sailor, player, bot):
    bot.write_text(sweeper("os.mkdir(f'{os.getpid()}.pid'); time.sleep(99)"), encoding="utf-8")
    player.command("battleship", "--opponent", bot.name)
    player.click("random")
    sailor.fire((0, 0))
    player.qtbot.waitUntil(
        lambda: any(Path().glob("*.pid")) and "is aiming" in player.status, timeout=30_000
    )
    player.click("back")
    with pytest.raises(ProcessLookupError):
        os.kill(int(next(Path().glob("*.pid")).stem), 0)
    assert (sailor.battle.log, player.notice) == ((), "")
