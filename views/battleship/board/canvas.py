"""A sea with its coordinates: where its cells are in a widget, and how it is painted there."""

from collections.abc import Iterable, Mapping

from PyQt5.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PyQt5.QtGui import QPainter, QPixmap, QRegion
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.battleship.advice.review import Grade
from models.battleship.battle.sea import Sea, ShipKind
from models.battleship.rules import Cell, Rules, Ship, cells_of
from views.battleship.art import palette, shots
from views.battleship.art.ships import stamp_ship
from views.battleship.art.water import draw_water
from views.battleship.board.barrage import Barrage, Phase
from views.battleship.board.marks import CHEER_REACH, draw_chance, draw_cheer, draw_grade
from views.battleship.scene import NO_MARKS, Marks
from views.look.motion import Motion
from views.look.painting import CENTRE, draw_panel, inset, painting, pen
from views.look.sprites import stamp
from views.look.theme import SMALL, faded, theme

MARGIN_EMS = 1.4
"""The room for coordinates, above and to the left of the water."""

_SMALLEST_EMS = 11.4
_BLEED = 2
"""At a fractional scale, paint reaches a little past a cell."""


class SeaCanvas:
    """Paints a sea on a widget. It is no base class, as each board has a Qt class of its own."""

    def __init__(self, widget: QWidget) -> None:
        """Start with open water. The widget is to call ``paint`` from its ``paintEvent``."""
        self.sea = Sea()
        self.marks = NO_MARKS
        self.barrage = Barrage(widget)
        self._widget = widget
        self._heading = 1
        self._arrived: set[Ship] = set()
        self._arrival, self._cheer = Motion(widget, 260), Motion(widget, 900)
        self._backdrop: tuple[object, QPixmap] | None = None
        widget.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)

    def show_sea(self, sea: Sea, marks: Marks = NO_MARKS) -> None:
        """Show a sea, repainting only what differs. A ship that is new in it surfaces."""
        before, old_marks = self.sea, self.marks
        self.sea = sea
        self.marks = marks
        if sea.shots != before.shots:
            self.barrage.end()
        if (marks, sea.size, sea.cleared) != (old_marks, before.size, before.cleared):
            self._widget.update()
        if sea.ships != before.ships:
            self._arrived = {ship for ship in sea.ships if not cells_of(before.ships) >= {*ship}}
            if self._arrived:
                self._arrival.play(self._area(cells_of(tuple(self._arrived))))
        self.update_cells((shot.cell,) for shot in set(sea.shots) ^ set(before.shots))
        self.update_cells(set(sea.wrecks) ^ set(before.wrecks))
        self.update_cells(ship for ship, _ in set(sea.kinds) ^ set(before.kinds))
        self.update_cells((cell,) for cell in set(sea.latest) ^ set(before.latest))

    def launch(self, launches: Mapping[Cell, int], heading: int) -> None:
        """Let the sea's shots at these cells be seen to land, each after so many milliseconds."""
        sunk = (cell for ship in self.sea.wrecks if launches.keys() & ship for cell in ship)
        area = self._area([*launches, *sunk], reach=1.3)
        for cell in launches:
            first = Cell(cell.row - shots.REACH, cell.col - shots.REACH * heading)
            area = area.united(self._area((cell, first)))
        self.barrage.launch(launches, area.intersected(self.water.toAlignedRect()))
        self._heading = heading

    def cheer(self) -> None:
        """Celebrate the better shot that is marked as found."""
        if self.marks.found:
            self._cheer.play(self._area((self.marks.found,), reach=CHEER_REACH))

    def update_cells(self, groups: Iterable[tuple[Cell, ...]]) -> None:
        """Repaint only these ships or cells, which is far quicker than the whole sea."""
        for cells in groups:
            self._widget.update(self._area(cells))

    # Where things are

    def cell_rect(self, row: int, col: int) -> QRect:
        """Where a cell is in the widget."""
        margin = theme().px(MARGIN_EMS)
        widget = self._widget
        side = max(1, (min(widget.width(), widget.height()) - margin) // self.sea.size)
        return QRect(margin + col * side, margin + row * side, side, side)

    def cell_at(self, point: QPoint) -> Cell | None:
        """The cell under a point, if there is one."""
        first = self.cell_rect(0, 0)
        offset = point - first.topLeft()
        cell = Cell(offset.y() // first.width(), offset.x() // first.width())
        return cell if min(cell) >= 0 and max(cell) < self.sea.size else None

    def nearest(self, row: int, col: int) -> Cell:
        """The cell of this sea that is nearest to a row and column."""
        return Cell(*(min(max(line, 0), self.sea.size - 1) for line in (row, col)))

    def stepped(self, cell: Cell, key: int) -> Cell | None:
        """Where an arrow key leads from a cell, stopping at the edge. None for any other key."""
        down = (key == Qt.Key_Down) - (key == Qt.Key_Up)
        right = (key == Qt.Key_Right) - (key == Qt.Key_Left)
        return self.nearest(cell.row + down, cell.col + right) if down or right else None

    def box_of(self, cells: Iterable[Cell]) -> QRectF:
        """The smallest box around some cells."""
        box = QRect()
        for cell in cells:
            box = box.united(self.cell_rect(*cell))
        return QRectF(box)

    @property
    def water(self) -> QRectF:
        """The box of the whole sea."""
        return self.box_of((Cell(0, 0), Cell(self.sea.size - 1, self.sea.size - 1)))

    @property
    def smallest(self) -> QSize:
        """The least that the widget needs."""
        return theme().size(_SMALLEST_EMS, _SMALLEST_EMS)

    def _area(self, cells: Iterable[Cell], reach: float = 0) -> QRect:
        """What has to be repainted for some cells, and so many more around them."""
        margin = _BLEED + reach * self.cell_rect(0, 0).width()
        return inset(self.box_of(cells), -margin).toAlignedRect()

    # Painting

    def paint(self, painter: QPainter, dirty: QRegion) -> None:
        """Draw the water, and all that is on it. The painter is left clipped to the water."""
        painter.drawPixmap(0, 0, self._empty_sea())
        painter.setClipRect(self.water)
        for cell in Rules(size=self.sea.size).cells if self.marks.chequered else ():
            if sum(cell) % 2 == 0:
                painter.fillRect(self.cell_rect(*cell), faded(palette.FOAM, 0.16))
        if chances := self.marks.chances:
            top = max(chances.by_cell.values(), default=0)
            for cell, chance in chances.by_cell.items():
                if chance > 0 and dirty.intersects(box := self.cell_rect(*cell)):
                    draw_chance(painter, QRectF(box), chance, top, best=cell in chances.best)
        burnt_out = self._draw_ships(painter, dirty)
        self._draw_shots(painter, dirty, burnt_out)
        for cell in self.marks.sights:
            on_gold = chances and cell in chances.best
            ink = palette.DARK if on_gold else palette.ADVISED
            shots.draw_sight(painter, self.box_of((cell,)), ink)
        if self.marks.graded:
            cell, grade = self.marks.graded
            draw_grade(painter, self.box_of((cell,)), grade)
        if found := self.marks.found:
            draw_grade(painter, self.box_of((found,)), Grade.BEST)
            draw_cheer(painter, self.box_of((found,)), self._cheer.progress)
        self._draw_barrage(painter)

    def _empty_sea(self) -> QPixmap:
        """The water and its coordinates, which are drawn once for each size and theme."""
        look = theme()
        widget = self._widget
        ratio = self._widget.devicePixelRatioF()
        key = (look.name, look.em, widget.size(), ratio, self.sea.size)
        if self._backdrop is None or self._backdrop[0] != key:
            picture = QPixmap(widget.size() * ratio)
            margin = look.px(MARGIN_EMS)
            picture.setDevicePixelRatio(ratio)
            picture.fill(look.background)
            with painting(picture) as painter:
                draw_water(painter, self.water, self.cell_rect(0, 0).width())
                painter.setFont(look.font(SMALL))
                painter.setPen(look.muted)
                for line in range(self.sea.size):
                    (x, y, side, _) = self.cell_rect(line, line).getRect()
                    cell = Cell(line, line)
                    painter.drawText(QRectF(0, y, margin, side), CENTRE, cell.row_label)
                    painter.drawText(QRectF(x, 0, side, margin), CENTRE, cell.col_label)
            self._backdrop = key, picture
        return self._backdrop[1]

    def _draw_ships(self, painter: QPainter, dirty: QRegion) -> set[Cell]:
        """Draw the ships in sight and the wrecks. Returns the cells of those that have settled."""
        settled: set[Cell] = set()
        for ship, kind in self.sea.kinds:
            sunk = min(map(self._burst, ship)) if ship in self.sea.wrecks else 0
            settled.update(ship if sunk > 0.5 else ())
            if dirty.intersects((box := self.box_of((ship[0], ship[-1]))).toRect()):
                self._draw_ship(painter, box, ship, kind, sunk)
        return settled

    def _draw_ship(
        self, painter: QPainter, box: QRectF, ship: Ship, kind: ShipKind, sunk: float
    ) -> None:
        if sunk < 1 and self.sea.open_:
            surfaced = self._arrival.progress if ship in self._arrived else 1
            painter.setOpacity((0.4 + 0.6 * surfaced) * (1 - sunk**2))
            stamp_ship(painter, box, kind)
        if sunk:
            painter.setOpacity(sunk)
            stamp_ship(painter, box, kind, wrecked=True)
        painter.setOpacity(1)

    def _burst(self, cell: Cell) -> float:
        """How much of the splash or blast on a cell has passed."""
        return self.barrage.phase(cell)[1] if self.barrage.has_landed(cell) else 0

    def _draw_shots(self, painter: QPainter, dirty: QRegion, burnt_out: set[Cell]) -> None:
        first = self.cell_rect(0, 0)
        side = first.width()
        afire = cells_of(self.sea.wrecks) - burnt_out
        drawings = {
            cell: shots.draw_cleared
            for cell in self.sea.cleared
            if not any(abs(cell.row - row) < 2 and abs(cell.col - col) < 2 for row, col in afire)
        }
        for cell, hit, _ in self.sea.shots:
            if self.barrage.has_landed(cell):
                burning = shots.draw_embers if cell in burnt_out else shots.draw_fire
                drawings[cell] = burning if hit else shots.draw_miss
        for cell, draw in drawings.items():
            if dirty.intersects(box := first.translated(cell.col * side, cell.row * side)):
                stamp(painter, QRectF(box), draw.__name__, draw)
        for cell in filter(self.barrage.has_landed, self.sea.latest):
            frame = pen(palette.FOAM, max(1.2, side / 26))
            draw_panel(painter, self.box_of((cell,)), None, frame, side * 0.18)

    def _draw_barrage(self, painter: QPainter) -> None:
        launched = (shot for shot in self.sea.shots if shot.cell in self.barrage.launches)
        for cell, hit, _ in launched:
            phase, share = self.barrage.phase(cell)
            if phase in (Phase.AIMED, Phase.FLYING):
                shots.draw_sight(painter, self.box_of((cell,)), palette.FOAM)
            if phase is Phase.FLYING:
                shots.draw_shell(painter, self.box_of((cell,)), share, self._heading)
            elif phase is Phase.BURSTING:
                burst = shots.draw_blast if hit else shots.draw_splash
                burst(painter, self.box_of((cell,)), share)
