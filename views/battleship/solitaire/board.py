"""The chart that the player marks, by mouse or by keys."""

from types import MappingProxyType

from PyQt5.QtCore import QEvent, QRect, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.rules import Cell
from models.battleship.solitaire import wording
from models.battleship.solitaire.rules.moves import Erase, MarkCells, stroke
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import Puzzle
from models.play.record import Move
from views.battleship.art import palette
from views.battleship.board.marks import draw_cheer
from views.battleship.solitaire import overlays, pieces, still
from views.battleship.solitaire.geometry import ChartGeometry
from views.battleship.solitaire.scene import SolitaireScene
from views.look.motion import Motion
from views.look.painting import draw_panel, inset, painting, pen, shows_focus
from views.look.theme import faded, theme
from views.widgets.focus import ARROWS
from views.widgets.screen_reader import PaintedControl

_MARGIN_EMS = 1.5
_LARGEST_CELL_EMS = 7
_BRUSH_KEYS = MappingProxyType({Qt.Key_S: True, Qt.Key_W: False})


class SolitaireBoard(PaintedControl):
    """A drag keeps to one row or column, and is previewed until the button is let go."""

    move_wanted = pyqtSignal(Move)
    fill_wanted = pyqtSignal(int)
    """The number of the line with this index was pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = SolitaireScene(Chart.opening(Puzzle((0,), (0,), (1,), {})))
        self.marks_ships = True
        """Whether the left button and Space mark ships. The right button marks the other."""
        self._cursor = Cell(0, 0)
        self._pointed: Cell | None = None
        self._drag: tuple[Cell, bool] | None = None
        """Where the button went down, and whether it marks ships."""
        self._arrival = Motion(self, 160)
        self._cheer = Motion(self, 900)
        self.setObjectName("chart")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.StrongFocus)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)
        self.clicked.connect(lambda: self._act(ships=self.marks_ships))

    def show_scene(self, scene: SolitaireScene) -> None:
        """Show a position. The marks of a new move rise out of the fog."""
        before = self.scene
        self.scene = scene
        if not scene.solved:
            self._cheer.stop()
        if scene.chart.puzzle != before.chart.puzzle:
            self._cursor = Cell(0, 0)
            self._drag = None
            self.update()
        elif (scene.chart.ships, scene.chart.water) != (before.chart.ships, before.chart.water):
            self._drag = None
            if scene.solved:
                self._cheer.play()
            elif scene.latest & before.chart.free:
                self._arrival.play(self._area(scene.latest))
        self._describe_cursor()
        self._repaint_chart()

    def cell_rect(self, row: int, col: int) -> QRect:
        """Where a cell is in this widget. The counts are one past the last row and column."""
        return self._geometry.cell_box(Cell(row, col)).toRect()

    def minimumSizeHint(self) -> QSize:
        return theme().size(14, 14)

    @property
    def _geometry(self) -> ChartGeometry:
        look = theme()
        margin = look.px(_MARGIN_EMS)
        return ChartGeometry(
            self.scene.chart.grid, QRectF(self.rect()), margin, look.px(_LARGEST_CELL_EMS)
        )

    def _repaint_chart(self) -> None:
        """Leave out the blank sides, which in a wide window are most of the work."""
        geometry = self._geometry
        corner = geometry.cell_box(Cell(geometry.grid.height, geometry.grid.width))
        chart = geometry.cell_box(Cell(0, 0)).united(corner)
        self.update(inset(chart, -geometry.margin).toAlignedRect())

    def _area(self, cells: int) -> QRect:
        area = QRectF()
        for box in self._geometry.boxes(cells):
            area = area.united(box)
        return area.toAlignedRect()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.scene
        geometry = self._geometry
        dirty = QRectF(event.rect())
        chart = scene.chart.flooded() if scene.solved else scene.chart
        if self._drag and (move := self._stroke(*self._drag)).cells[0] not in chart.puzzle.givens:
            chart = move.applied_to(chart)
        with painting(self) as painter:
            still.draw_marks(painter, geometry, chart, geometry.cells_in(inset(dirty, -2)))
            self._draw_latest(painter, geometry)
            self._draw_pointer(painter, geometry)
            if not geometry.box_of(chart.grid.everything).contains(dirty):
                still.draw_coordinates(painter, geometry)
                still.draw_counts(painter, geometry, chart, 0.48 if geometry.side > 22 else 0.65)
            for broken in scene.broken:
                overlays.draw_fault(
                    painter, geometry, broken.cells, broken.line, "exclamation-thick"
                )
            overlays.draw_fault(painter, geometry, scene.wrong, None, "close-thick")
            if scene.deduction:
                overlays.draw_deduction(painter, geometry, scene.deduction)
            if shows_focus(self):
                overlays.draw_cell_cursor(painter, geometry.cell_box(self._cursor))
            if self._cheer.progress < 1:
                for run in chart.runs:
                    draw_cheer(painter, geometry.boxes(run)[0], self._cheer.progress)

    def _draw_latest(self, painter: QPainter, geometry: ChartGeometry) -> None:
        if self.scene.solved:
            return
        edge = pen(faded(palette.FOAM, 0.55), max(1, geometry.side / 36))
        mist = faded(pieces.fog(), 1 - self._arrival.progress)
        for box in geometry.boxes(self.scene.latest & ~self.scene.chart.free):
            draw_panel(painter, inset(box, 1), mist, edge, geometry.side / 8)

    def _draw_pointer(self, painter: QPainter, geometry: ChartGeometry) -> None:
        """Light the counts of the cell under the pointer, and preview what a click would mark."""
        chart = self.scene.chart
        cell = self._pointed
        if cell is None or not self.scene.live or self.scene.deduction:
            return
        lines = [geometry.line_counted_at(cell)]
        if cell in chart.grid:
            lines = [cell.row, chart.grid.height + cell.col]
        for line in lines:
            if line is not None:
                box = inset(geometry.count_box(line), geometry.side * 0.12)
                draw_panel(painter, box, faded(theme().accent, 0.14), radius=geometry.side / 5)
        painter.setOpacity(0.4)
        if cell in chart.grid and chart.grid.bit(cell) & chart.free and not self._drag:
            overlays.draw_ghost(painter, geometry.cell_box(cell), ship=self.marks_ships)
        for count in chart.puzzle.counts:
            if [count.line] == lines and chart.lacks(count) == 0:
                for box in geometry.boxes(count.cells & chart.free):
                    overlays.draw_ghost(painter, box, ship=False)
        painter.setOpacity(1)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a drag, or press a number. A second button calls a drag off."""
        cell = self._point(event)
        if self._drag:
            self._drag = None
        elif self.scene.live and event.button() in (Qt.LeftButton, Qt.RightButton):
            if cell in self.scene.chart.grid:
                self._cursor = cell
                self._drag = (cell, self.marks_ships == (event.button() == Qt.LeftButton))
            elif (line := self._geometry.line_counted_at(cell)) is not None:
                self.fill_wanted.emit(line)
        self._repaint_chart()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._point(event)
        if self._drag:
            move = self._stroke(*self._drag)
            self._drag = None
            self._repaint_chart()
            self.move_wanted.emit(move)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self._repaint_chart()

    def hideEvent(self, event: QHideEvent) -> None:
        self._drag = None

    def _point(self, event: QMouseEvent) -> Cell:
        cell = self._geometry.cell_at(event.localPos())
        if cell != self._pointed:
            self._pointed = cell
            self._repaint_chart()
        return cell

    def _stroke(self, start: Cell, ships: bool) -> MarkCells | Erase:
        """The move of a drag from here to the pointer, along the way that it has gone further."""
        grid = self.scene.chart.grid
        end = self._pointed or start
        if abs(end.col - start.col) >= abs(end.row - start.row):
            end = Cell(start.row, end.col)
        else:
            end = Cell(end.row, start.col)
        first, last = sorted((start, end))
        line = grid.lines[start.row if end.row == start.row else grid.height + start.col]
        cells = [cell for cell in grid.cells(line) if first <= cell <= last]
        return stroke(self.scene.chart, grid.bits(cells), ships=ships)

    # The keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            self._step(*ARROWS[key])
        elif key in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, *_BRUSH_KEYS):
            if not event.isAutoRepeat():
                self._act(ships=_BRUSH_KEYS.get(key, self.marks_ships))
        elif key in (Qt.Key_Delete, Qt.Key_Backspace):
            chart = self.scene.chart
            if self._cursor in chart.grid and not chart.grid.bit(self._cursor) & chart.free:
                self.move_wanted.emit(Erase((self._cursor,)))
        else:
            event.ignore()

    def _step(self, right: int, down: int) -> None:
        cell = Cell(self._cursor.row + down, self._cursor.col + right)
        if cell in self.scene.chart.grid or self._geometry.line_counted_at(cell) is not None:
            self._cursor = cell
        self._pointed = None
        self._describe_cursor()
        self._repaint_chart()

    def _act(self, *, ships: bool) -> None:
        chart = self.scene.chart
        if (line := self._geometry.line_counted_at(self._cursor)) is not None:
            self.fill_wanted.emit(line)
        else:
            self.move_wanted.emit(stroke(chart, chart.grid.bit(self._cursor), ships=ships))

    def _describe_cursor(self) -> None:
        chart = self.scene.chart
        if (line := self._geometry.line_counted_at(self._cursor)) is not None:
            self.setAccessibleName(wording.line_in_full(chart, line))
        else:
            self.setAccessibleName(wording.cell_in_full(chart, self._cursor))
