import pytest
from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtGui import QImage, QMouseEvent
from PyQt5.QtWidgets import QApplication

from models.rush.advice.solver import best_route
from models.rush.json_forms import RushForms
from views.look.theme import theme


class Rush:
    """A player's hands on Rush's pages."""

    def __init__(self, player, folder):
        self.player, self.folder = player, folder
        player.window.set_theme(theme(), motion=False)

    @property
    def game(self):
        return self.player.controller("rush")

    @property
    def position(self):
        return self.game.session.play.game.position

    @property
    def map(self):
        return self.player["map"]

    @property
    def room(self):
        return self.player["room"].text()

    def open(self, text, *, explore=False):
        (path := self.folder / "campus.txt").write_text(text, encoding="utf-8")
        self.player.open(path)
        if explore:
            self.player.pick("other_mode")

    def level(self, number):
        self.game.enter("levels")
        self.player.click(f"level_{number}")

    def level_named(self, name):
        self.level(
            [level.id for level in self.game.levels.campaign.levels].index(f"campaign/{name}") + 1
        )

    def win(self):
        for move in best_route(self.position):
            self.player.click("_".join(RushForms().write_move(move)))

    def grey(self):
        self.player.window.notice.hide()
        self.player.settle()
        return self.map.grab().toImage().convertToFormat(QImage.Format_Grayscale8)

    def pixel(self, where):
        """The pixel of a room's name, by its id, or of a point of the grid."""
        if isinstance(where, int):
            x, y = self.map.scene.map_index.cells[where]
            where = x, y - 0.2
        return self.map.camera.point(where).toPoint()

    def click(self, where):
        self.player.click("map", at=self.pixel(where))

    def hover(self, where):
        self._mouse(QEvent.MouseMove, self.pixel(where), Qt.NoButton, Qt.NoButton)

    def drag(self, start, end):
        start, end = (at if isinstance(at, QPoint) else self.pixel(at) for at in (start, end))
        self._mouse(QEvent.MouseButtonPress, start, Qt.LeftButton, Qt.LeftButton)
        self._mouse(QEvent.MouseMove, end, Qt.NoButton, Qt.LeftButton)
        self._mouse(QEvent.MouseButtonRelease, end, Qt.LeftButton, Qt.NoButton)

    def _mouse(self, kind, at, button, held):
        QApplication.sendEvent(self.map, QMouseEvent(kind, at, button, held, Qt.NoModifier))
        self.player.settle()


@pytest.fixture
def rush(player, tmp_path):
    return Rush(player, tmp_path)
