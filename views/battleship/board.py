"""A 10×10 sea with its coordinates, which both boards are built on."""

from collections.abc import Iterable
from functools import partial

from PyQt5.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PyQt5.QtGui import QPainter, QPaintEvent, QRegion
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.battleship.rules import SIZE, Cell, Ship
from models.battleship.sea import Sea
from views.battleship.art import draw_grid, draw_ship, draw_shot, stamp_ship
from views.battleship.scene import Chances
from views.look.motion import Motion
from views.look.painting import CENTRE, draw_panel, inset, painting, pen
from views.look.sprites import stamp
from views.look.theme import SMALL, font_of, mix, theme

MARGIN_EMS = 1.4
"""The room for coordinates, above and to the left of the water."""

_SHOWN_FROM = 0.005
_BLEED = 2
"""At a fractional scale, paint reaches a little past a cell."""
STRONGEST_TINT = 0.38


def stepped(cell: Cell, key: int) -> Cell | None:
    """Where an arrow key leads from a cell, stopping at the edge. None for any other key."""
    steps = {Qt.Key_Up: (-1, 0), Qt.Key_Down: (1, 0), Qt.Key_Left: (0, -1), Qt.Key_Right: (0, 1)}
    if (step := steps.get(Qt.Key(key))) is None:
        return None
    return Cell(*(min(max(at + by, 0), SIZE - 1) for at, by in zip(cell, step, strict=True)))


class SeaBoard(QWidget):
    """Paints the sea that it is handed."""

    def __init__(self, name: str, spoken: str) -> None:
        """Start with open water."""
        super().__init__()
        self.sea = Sea()
        self.chances: Chances | None = None
        self._fresh: tuple[Cell, ...] = ()
        self._sinking: tuple[Ship, ...] = ()
        self._splash = Motion(self, 320)
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)

    def show_sea(self, sea: Sea, chances: Chances | None = None) -> None:
        """Show a sea. Shots that have just been added to it splash, and new wrecks settle."""
        before, old_chances = self.sea, self.chances
        self.sea, self.chances = sea, chances
        if sea.shots != before.shots:
            added = sea.shots[len(before.shots) :]
            goes_on = before.shots + added == sea.shots and len(added) <= len(sea.latest)
            self._fresh = tuple(shot.cell for shot in added) if goes_on else ()
            self._sinking = tuple(s for s in sea.wrecks if self._fresh and s not in before.wrecks)
            if self._fresh:
                moving = self._fresh + tuple(cell for ship in self._sinking for cell in ship)
                self._splash.play(inset(self.box_of(moving), -_BLEED).toAlignedRect())
        if chances != old_chances:
            self.update()
        self.update_cells((shot.cell,) for shot in set(sea.shots) ^ set(before.shots))
        self.update_cells(set(sea.ships) ^ set(before.ships) | set(sea.wrecks) ^ set(before.wrecks))
        self.update_cells({sea.latest[-1:]} ^ {before.latest[-1:]})

    def update_cells(self, groups: Iterable[tuple[Cell, ...]]) -> None:
        """Repaint only these ships or cells, which is far quicker than the whole sea."""
        for cells in filter(None, groups):
            self.update(inset(self.box_of(cells), -_BLEED).toAlignedRect())

    def cell_rect(self, row: int, col: int) -> QRect:
        """Where a cell is in this widget."""
        margin = theme().px(MARGIN_EMS)
        side = max(1, (min(self.width(), self.height()) - margin) // SIZE)
        return QRect(margin + col * side, margin + row * side, side, side)

    def cell_at(self, point: QPoint) -> Cell | None:
        """The cell under a point, if there is one."""
        first = self.cell_rect(0, 0)
        row, col = (
            (point.y() - first.y()) // first.width(),
            (point.x() - first.x()) // first.width(),
        )
        return Cell(row, col) if 0 <= row < SIZE and 0 <= col < SIZE else None

    def box_of(self, cells: tuple[Cell, ...]) -> QRectF:
        """The smallest box around some cells."""
        box = QRect()
        for cell in cells:
            box = box.united(self.cell_rect(*cell))
        return QRectF(box)

    @property
    def water(self) -> QRectF:
        """The box of the whole sea."""
        return self.box_of((Cell(0, 0), Cell(SIZE - 1, SIZE - 1)))

    def minimumSizeHint(self) -> QSize:
        """Cells of an em."""
        return theme().size(SIZE + MARGIN_EMS, SIZE + MARGIN_EMS)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the water, then the odds, the ships and the shots."""
        water, dirty = self.water, event.region()
        with painting(self) as painter:
            if not inset(water, -_BLEED).contains(QRectF(event.rect())):
                self._draw_coordinates(painter)
            painter.fillRect(water, theme().line)
            painter.fillRect(inset(water, 1), theme().water)
            draw_grid(painter, water, SIZE)
            if self.chances:
                self._draw_chances(painter, self.chances)
            self._draw_ships(painter, dirty)
            self._draw_shots(painter, dirty)
            self.draw_over(painter)

    def draw_over(self, painter: QPainter) -> None:
        """Draw whatever a subclass adds."""

    def _draw_coordinates(self, painter: QPainter) -> None:
        """Letter the rows and number the columns."""
        look = theme()
        margin = look.px(MARGIN_EMS)
        painter.setFont(look.font(SMALL))
        painter.setPen(look.muted)
        for line in range(SIZE):
            box, cell = QRectF(self.cell_rect(line, line)), Cell(line, line)
            left, top = (
                QRectF(0, box.y(), margin, box.height()),
                QRectF(box.x(), 0, box.width(), margin),
            )
            painter.drawText(left, CENTRE, cell.row_label)
            painter.drawText(top, CENTRE, cell.col_label)

    def _draw_chances(self, painter: QPainter, chances: Chances) -> None:
        """Tint each untried cell by its chance and write the figure. The best are filled."""
        look, top = theme(), max(chances.by_cell.values(), default=0)
        side = self.cell_rect(0, 0).width()
        plain, bold = font_of(side * 0.31), font_of(side * 0.28, bold=True)
        for cell, chance in chances.by_cell.items():
            if chance <= 0:
                continue
            box, best = QRectF(self.cell_rect(*cell)), cell in chances.best
            fill = (
                look.gold
                if best
                else mix(look.water, look.accent, STRONGEST_TINT * (chance / top) ** 2)
            )
            draw_panel(painter, inset(box, side * 0.04), fill, radius=side * 0.14)
            figure = f"{chance:.0%}" if chance >= _SHOWN_FROM else "<1%"
            painter.setFont(bold if best else plain)
            painter.setPen(look.background if best else look.ink)
            painter.drawText(box, CENTRE | Qt.TextDontClip, figure)

    def _draw_ships(self, painter: QPainter, dirty: QRegion) -> None:
        """Draw the ships in sight, and the wrecks."""
        look, settled = theme(), self._splash.progress
        for ship in self.sea.ships + self.sea.wrecks:
            box = self.box_of((ship[0], ship[-1]))
            if ship in self._sinking and settled < 1:
                draw_ship(painter, box, mix(look.muted, look.hit, settled))
            elif dirty.intersects(box.toRect()):
                stamp_ship(painter, box, look.hit if ship in self.sea.wrecks else look.muted)

    def _draw_shots(self, painter: QPainter, dirty: QRegion) -> None:
        """Draw each shot, and a frame around the latest."""
        first = self.cell_rect(0, 0)
        for cell, hit, _ in self.sea.shots:
            box = first.translated(cell.col * first.width(), cell.row * first.width())
            if cell in self._fresh:
                draw_shot(painter, QRectF(box), hit=hit, grown=self._splash.progress)
            elif dirty.intersects(box):
                stamp(painter, QRectF(box), f"shot {hit}", partial(draw_shot, hit=hit))
        for cell in self.sea.latest[-1:]:
            frame = pen(theme().ink, first.width() / 22)
            draw_panel(painter, self.box_of((cell,)), None, frame, first.width() * 0.18)
