"""Beside a battle: the rival, and a score sheet with a column for each side, newest first."""

from collections.abc import Sequence
from functools import lru_cache

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QColor, QPainter, QPaintEvent, QStaticText
from PyQt5.QtWidgets import QWidget

from models.battleship import wording
from models.battleship.rules import Shot
from models.words import sentences, tr
from views.battleship.board.frame import PANEL_EMS
from views.battleship.panels.rivals import Portrait, RivalCard
from views.battleship.scene import BattleScene, SheetLine
from views.look.painting import CENTRE, draw_panel, painting, pen
from views.look.theme import LARGE, SMALL, Themed, colour, faded, theme
from views.widgets.boxes import STRETCH, Card, Group, Scroller, column, row
from views.widgets.label import Label

_LINE_EMS = 1.7
_SPOKEN = 3
"""How many lines a screen reader is given."""
_INKS = ("accent", "error")
"""The colour of the theme for each side."""


@lru_cache(maxsize=256)
def _laid_out(words: str, em: int) -> QStaticText:
    """An entry that is shaped only once at each size, though every turn moves it down."""
    return QStaticText(words)


class _Lines(QWidget, Themed):
    """Each turn has a band, which holds a salvo together. Paints only the lines in sight."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[SheetLine] = ()

    def restyle(self) -> None:
        self.setMinimumHeight(len(self.lines) * theme().px(_LINE_EMS))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        height = look.px(_LINE_EMS)
        half = self.width() / 2
        first, end = event.rect().top() // height, event.rect().bottom() // height + 1
        with painting(self) as painter:
            painter.setFont(look.font(SMALL))
            for number, (turn, shots) in enumerate(self.lines[first:end], first):
                paper = QRectF(0, number * height, 2 * half, height)
                if turn % 2:
                    painter.fillRect(paper, faded(look.line, 0.6))
                for side, shot in enumerate(shots):
                    if shot:
                        box = QRectF(side * half, paper.top(), half, height)
                        _draw_entry(painter, box.adjusted(1, 2, -1, -2), shot, colour(_INKS[side]))


def _draw_entry(painter: QPainter, box: QRectF, shot: Shot, ink: QColor) -> None:
    look = theme()
    if shot.hit:
        draw_panel(painter, box, ink if shot.sunk else faded(ink, 0.14), pen(ink), look.px(0.4))
    painter.setPen(look.background if shot.sunk else look.ink if shot.hit else look.muted)
    drop = (box.height() - painter.fontMetrics().height()) / 2
    entry = _laid_out(wording.entry(shot), look.em)
    painter.drawStaticText(box.topLeft() + QPointF(look.px(0.35), drop), entry)


class _ColumnHead(Group):
    """Whose column it is, and how far that side has come."""

    def __init__(self, side: int) -> None:
        self.face = Portrait(4)
        self.name = Label(ink=_INKS[side], bold=True, align=CENTRE)
        self.score = Label(size=SMALL, ink="muted", align=CENTRE)
        super().__init__(
            column(row(STRETCH, self.face, STRETCH, gap=0), self.name, self.score, gap=0)
        )


class ShotLog(Card):
    """Who the player is up against, above every shot of both sides."""

    def __init__(self) -> None:
        self._lines = _Lines()
        self._rival = RivalCard()
        self._score = Label(size=LARGE, bold=True, align=CENTRE)
        self._score.setObjectName("duel_score")
        self._heads = _ColumnHead(0), _ColumnHead(1)
        heads = row(*((head, 1) for head in self._heads), gap=0)
        self._column = column(
            self._rival, self._score, heads, (Scroller(self._lines), 1), gap=0.5, pad=0.6
        )
        super().__init__(self._column, width=PANEL_EMS)
        self.setObjectName("shot_log")

    def add_below(self, part: QWidget) -> None:
        """Give something the larger share of the room for the shots, while it is on show."""
        self._column.add((part, 2))

    def show_scene(self, scene: BattleScene) -> None:
        """Show the rival or, if two people share the screen, both of them; and the shots."""
        self._rival.show_rival(scene.rival, scene.record)
        self._rival.setVisible(scene.duel is None)
        self._score.setVisible(scene.duel is not None)
        if scene.duel:
            one, other = scene.duel.score
            self._score.setText(tr("Games: {one} – {other}", one=one, other=other))
        names = [each.name for each in scene.personas] if scene.duel else [tr("You"), tr("Enemy")]
        for side, head in enumerate(self._heads):
            head.face.show_persona(scene.personas[side])
            head.face.setVisible(scene.duel is not None)
            head.name.setText(names[side])
            head.score.setText(
                tr("{hits} of {spots} hit", hits=scene.hits[side], spots=scene.setup.spots)
            )
        self._lines.lines = scene.log
        self._lines.restyle()
        latest = (
            tr("{name}: {shot}.", name=name, shot=wording.entry(shot))
            for line in scene.log[:_SPOKEN]
            for name, shot in zip(names, line.shots, strict=True)
            if shot
        )
        self.setAccessibleName(sentences(tr("Shots, newest first."), *latest))
