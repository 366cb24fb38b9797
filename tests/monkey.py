"""Clicks, types, drags, resizes and switches pages at random, and checks the rules as it goes."""

import os
import random
from collections import Counter
from pathlib import Path

from PyQt5.QtCore import QPoint, QPointF, Qt, QTimer
from PyQt5.QtGui import QDrag, QKeySequence, QWheelEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QApplication, QMenu

from models.backpack.advice.solver import Solution, solve
from models.backpack.rules.layout import covered
from models.backpack.rules.moves import Lay, Put
from models.battleship.solitaire.rules.violations import fault_in
from models.play.play import Play
from models.rush.advice import coach
from tests.app.test_solvers import MANUAL
from tests.controllers.journeys import INPUTS

KEYS = [
    *["Up", "Down", "Left", "Right", "Space", "Return", "Tab"] * 3,
    *"ABCDEFHIKLOPRSTX123456+-0=,<&",
    *["Shift+Up", "Shift+Right", "Shift+Tab", "Home", "End", "Del", "Backspace", "PgDown"],
    *["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+N", "Ctrl+O", "Ctrl+S", "Ctrl+C", "Ctrl+V", "Ctrl+A"],
    *["Esc", "F1", "F2", "F5", "F10", "F11"],
]
BOT = Path(__file__).parent / "release_1" / "bot.py"
FILES = sorted(file for file in INPUTS.rglob("*") if file.is_file())
FOLDERS = sorted({file.parent for file in FILES})


class Monkey:
    def __init__(self, player, seed, patch):
        """``patch`` is a setattr, with which the file dialogs are replaced."""
        self.player, self.rng = player, random.Random(seed)
        os.environ["RECESS_LOOPBACK"] = "1"  # It presses Host and Join, and types addresses.
        self.pages, self.endings = Counter(), set()
        patch("views.dialogs.ask_to_open", lambda *_: self.rng.choice([None, *FILES]))
        patch("views.dialogs.ask_for_folder", lambda *_: self.rng.choice([None, *FOLDERS]))
        patch("views.dialogs.ask_to_save", lambda _, path: player.folder / path.name)
        patch("views.dialogs.ask_for_program", lambda *_: self.rng.choice([None, BOT]))
        patch("views.dialogs.ask_to_run", lambda *_: self.rng.choice([None, 0]))
        patch("views.dialogs.ask", lambda *_: self.rng.choice([None, 0, 1]))
        self.solver = player.folder / "solver.py"
        self.solver.write_text(MANUAL["rush"], encoding="utf-8")
        self.deeds = {
            self.press_button: 22,
            self.click_anywhere: 22,
            self.type_key: 30,
            self.drag: 8,
            self.hover: 4,
            self.wheel: 2,
            self.play_well: 8,
            self.use_menu: 1,
            self.go_home: 1,
            self.resize: 0.3,
            self.drop_file: 0.5,
            self.player.settle: 0.5,
            self.player.restart: 0.05,
        }

    def run(self, events):
        for _ in range(events):
            (deed,) = self.rng.choices(list(self.deeds), list(self.deeds.values()))
            deed()
            QApplication.processEvents()
            while popup := QApplication.activePopupWidget():
                self.choose_from(popup)
            self.check()

    @property
    def page(self):
        return self.player.window.page

    @property
    def controller(self):
        games = self.player.shell._games.values()
        return next((game for game in games if game.page is self.page), None)

    def point(self):
        window = self.player.window
        return QPoint(self.rng.randrange(window.width()), self.rng.randrange(window.height()))

    def press_button(self):
        buttons = [b for b in self.page.findChildren(QAbstractButton) if b.isVisible()]
        button = self.rng.choice([b for b in buttons if b.isEnabled()])
        if button.objectName() != "back" or self.rng.random() < 0.2:
            QTest.mouseClick(button, Qt.LeftButton)

    def click_anywhere(self):
        click = self.rng.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        button = self.rng.choice([Qt.LeftButton] * 4 + [Qt.RightButton, Qt.MiddleButton])
        # A scroll bar's own menu does not return until it is closed.
        closer = QTimer(timeout=lambda: (menu := QApplication.activePopupWidget()) and menu.close())
        closer.start(0)
        click(self.player.window.windowHandle(), button, pos=self.point())
        closer.stop()

    def type_key(self):
        QTest.keySequence(self.player.window.windowHandle(), QKeySequence(self.rng.choice(KEYS)))

    def drag(self):
        handle, end = self.player.window.windowHandle(), self.point()
        # Nor does a drag of selected text, until a real button is let go.
        canceller = QTimer(timeout=QDrag.cancel)
        if QApplication.platformName() != "offscreen":  # It has no such drags, and warns.
            canceller.start(0)
        QTest.mousePress(handle, Qt.LeftButton, pos=self.point())
        QTest.mouseMove(handle, self.point())
        if self.rng.random() < 0.2:
            self.type_key()
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, Qt.LeftButton, pos=end)
        canceller.stop()

    def hover(self):
        QTest.mouseMove(self.player.window.windowHandle(), self.point())

    def wheel(self):
        at, turn = QPointF(self.point()), QPoint(0, self.rng.choice([-360, -120, 120]))
        event = QWheelEvent(
            at, at, QPoint(), turn, Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
        )
        QApplication.sendEvent(self.player.window.windowHandle(), event)

    def use_menu(self):
        if menus := self.page.findChildren(QMenu):
            self.choose_from(self.rng.choice(menus))

    def choose_from(self, menu):
        menu.close()
        if actions := [action for action in menu.actions() if action.isEnabled()]:
            self.rng.choice(actions).trigger()

    def go_home(self):
        for _ in range(9):
            self.player.window.go_back()

    def resize(self):
        self.player.window.resize(self.rng.randrange(880, 1700), self.rng.randrange(480, 1100))

    def drop_file(self):
        programs = [BOT, self.solver] * 9
        self.player.window.file_dropped.emit(str(self.rng.choice(FILES + FOLDERS + programs)))

    def play_well(self):
        """Chance alone would never reach an ending."""
        controller = self.controller
        if controller is None or controller.session.play.game.over:
            return
        game = controller.session.play.game
        if controller.session.spec.name == "battleship":
            self.player.click(
                *(name for name in ("random", "uncover") if self.player.sees(name)), wait=False
            )
            for ship in game.battle.fleets[1 - game.battle.to_move]:
                for row, col in ship if self.rng.random() < 0.7 else ():
                    self.page.guess_panel._buttons[row, col].click()
                    self.page.fire.click()
        elif controller.session.spec.name == "solitaire":
            presses = self.rng.choice((1, 9, 60)) * self.player.sees("hint")  # A replay has none.
            self.player.click(*["hint"] * presses)
        elif controller.session.spec.name == "rush":
            for _ in range(8):
                if not game.over and (hint := coach.hint(game.history()[-1:])):
                    controller.session.make(hint.move)
        elif isinstance(best := solve(game.level, time_limit=0.2), Solution):
            move, places = (Lay, best.layout) if best.layout else (Put, best.packing)
            controller.session.make(
                *(move(n, place) for n, place in enumerate(places) if place is not None)
            )

    def check(self):
        self.pages[type(self.page).__name__] += 1
        status, controller = self.player.status, self.controller
        assert status
        if controller is None:
            return
        play, game = controller.session.play, controller.session.shown.game
        result = (
            controller.session.shown.result
        )  # A journey's verdict has to wait for its best value.
        judged = game.over and not (
            controller.session.spec.name == "backpack" and result.won is None
        )
        assert ("You win" in status or "You lose" in status) == judged, status
        assert play.saved == len(play.events) or not play.moves, (play.start, play.events)
        if game.over:
            self.endings.add(play.id)
        getattr(self, f"check_{controller.session.spec.name}")(game)
        if (
            self.rng.random() < 0.05
            and play.saved
            and (entry := self.player.store.entries(id=play.id))
        ):
            stored = self.player.store.load(play.id, type(game))
            assert (stored.game.progress, stored.result) == (play.game.progress, play.result)
            assert entry[0].progress == Play(type(game)(play.start), play.events).game.progress

    def check_battleship(self, game):
        battle = game.battle
        for side in (0, 1):
            cells = [cell for ship in battle.fleets[side] for cell in ship]
            shots = battle.shots(1 - side)
            assert len(set(cells)) == len(cells) <= game.setup.spots
            assert len({shot.cell for shot in shots}) == len(shots)
            assert all(shot.hit == (shot.cell in cells) for shot in shots)
        assert game.over or not self.page.guess_panel.canvas.sea.ships, "the enemy is in sight"

    def check_solitaire(self, game):
        chart, opening = game.chart, game.charts[0]
        assert not chart.ships & chart.water
        assert (opening.ships & ~chart.ships, opening.water & ~chart.water) == (0, 0)
        assert game.over == (fault_in(game.puzzle, chart.grid.cells(chart.ships)) == "")

    def check_rush(self, game):
        position = game.position
        assert len(position.backpack) <= 6
        ready = sorted(position.backpack) == ["cheatsheet", "eraser", "paper", "pencil"]
        assert game.over == (ready and position.here.course == "CSE231")

    def check_backpack(self, game):
        for pack, traveller in enumerate(game.level.travellers):
            held = zip(game.level.items, game.packing, strict=True)
            assert sum(item.weight for item, place in held if place == pack) <= traveller.capacity
            spots = [(n, spot) for n, spot in enumerate(game.layout) if spot and spot.pack == pack]
            squares = Counter(square for each in spots for square in covered(game.level, *each))
            assert all(squares[each] == 1 and each in traveller.shape.squares for each in squares)
