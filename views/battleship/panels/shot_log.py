"""Beside a battle: the rival, and the list of shots, newest first."""

from collections.abc import Sequence
from functools import lru_cache

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPaintEvent, QStaticText
from PyQt5.QtWidgets import QWidget

from models.battleship.rules import Shot
from views.battleship.board.frame import PANEL_EMS
from views.battleship.panels.rivals import RivalCard
from views.battleship.scene import BattleScene
from views.look.icons import draw_icon
from views.look.painting import painting
from views.look.theme import SMALL, Themed, theme
from views.widgets.boxes import Card, Scroller, column

_LINE_EMS = 1.55
_SPOKEN = 6


def _words(shot: Shot) -> str:
    """For example ``E6 hit``."""
    if shot.sunk:
        return f"{shot.cell.label} sunk, {shot.sunk} long"
    return f"{shot.cell.label} hit" if shot.hit else f"{shot.cell.label} miss"


@lru_cache(maxsize=256)
def _laid_out(words: str, em: int) -> QStaticText:
    """A line that is shaped only once at each size, though every shot moves it down."""
    return QStaticText(words)


class _Lines(QWidget, Themed):
    """Paints only the lines in sight."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.lines: Sequence[tuple[str, Shot]] = ()

    def restyle(self) -> None:
        """Be as tall as the list."""
        self.setMinimumHeight(len(self.lines) * theme().px(_LINE_EMS))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw who fired, where, and with what result."""
        look = theme()
        line, indent = look.px(_LINE_EMS), look.px(1.5)
        first, last = event.rect().top() // line, event.rect().bottom() // line
        with painting(self) as painter:
            painter.setFont(look.font(SMALL))
            drop = (line - painter.fontMetrics().height()) // 2
            for number, (icon, shot) in enumerate(self.lines[first : last + 1], first):
                top = number * line
                draw_icon(painter, icon, QRectF(0, top, look.em, line), look.muted)
                painter.setPen(look.hit if shot.hit else look.muted)
                painter.drawStaticText(indent, top + drop, _laid_out(_words(shot), look.em))


class ShotLog(Card):
    """Who the player is up against, above every shot of both sides."""

    def __init__(self) -> None:
        """Start empty."""
        self._lines, self._rival = _Lines(), RivalCard()
        self._column = column(self._rival, (Scroller(self._lines), 1), pad=0.7)
        super().__init__(self._column, width=PANEL_EMS)
        self.setObjectName("shot_log")

    def add_below(self, part: QWidget) -> None:
        """Give something the larger share of the room for the shots, while it is on show."""
        self._column.add((part, 2))

    def show_scene(self, scene: BattleScene) -> None:
        """Show the rival, and list the shots, each with the icon of who fired it."""
        self._rival.show_rival(scene.rival, scene.record)
        self._lines.lines = scene.log[::-1]
        self._lines.restyle()
        latest = (_words(shot) for _, shot in self._lines.lines[:_SPOKEN])
        self.setAccessibleName(f"Shots, newest first: {', '.join(latest)}")
