"""A traveller's pack: a gauge, a word on the item in hand, and the cards inside."""

from PyQt5.QtCore import QRectF, QSize, Qt
from PyQt5.QtGui import QBrush, QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.backpack.wording import kg, kg_of
from views.backpack.cards.grid import CardGrid
from views.backpack.cards.shapes import EVERY
from views.backpack.drop_zone import DropZone
from views.backpack.scene import Load
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import RIGHT, draw_panel, painting, pen
from views.look.theme import SMALL, colour, theme
from views.widgets.boxes import column, row
from views.widgets.label import Label
from views.widgets.picture import Icon, draw_gauge

_WIDE_EMS, _WEIGHT_EMS = 25, 6.2


class Gauge(QWidget):
    """How full a pack is, with the item on offer hatched after the load."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self._from = self.share = self.preview = 0.0
        self._glide = Motion(self)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Fixed)

    def show_load(self, load: Load) -> None:
        """Glide to a load."""
        capacity = load.traveller.capacity
        share = float(load.weight / capacity)
        preview = float((load.weight + load.extra) / capacity) if load.extra else 0.0
        if share != self.share:
            self._from, self.share = self.share, share
            self._glide.play()
        if preview != self.preview:
            self.preview = preview
            self.update()

    def sizeHint(self) -> QSize:
        """A thin bar."""
        return theme().size(4, 0.75)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the track, the preview and the load. An overflow ends in an arrow."""
        look, box = theme(), QRectF(self.rect())
        radius, over = box.height() / 2, self.preview > 1
        with painting(self) as painter:
            draw_panel(painter, box, look.background, pen(look.line), radius)
            if self.preview:
                ink = colour("hit" if over else "good")
                width = max(box.height(), box.width() * min(self.preview, 1))
                painter.setPen(pen(ink))
                painter.setBrush(QBrush(ink, Qt.DiagCrossPattern if over else Qt.BDiagPattern))
                painter.drawRoundedRect(
                    QRectF(0.5, 0.5, width - 1, box.height() - 1), radius, radius
                )
            shown = self._from + (self.share - self._from) * self._glide.progress
            draw_gauge(painter, box, shown, look.accent, None)
            if over:
                tip = QRectF(box.right() - 3 * radius, 0, 3 * radius, box.height())
                draw_panel(painter, tip, look.hit, radius=radius)
                draw_icon(painter, "chevron-double-right", tip, look.background)


class PackPanel(DropZone):
    """One pack, with the number of the key that fills it."""

    def __init__(self, number: int) -> None:
        """Build the pack with this number, from 0."""
        super().__init__(f"pack_{number}", CardGrid(EVERY))
        self._load: Load | None = None
        self._name = Label(bold=True)
        self._weight = Label(size=SMALL, ink="muted", align=RIGHT)
        self.gauge = Gauge()
        self.note = Label(size=SMALL, bold=True, align=RIGHT)
        key = Icon(f"numeric-{number + 1}-box", 1.35, "muted")
        self.note.setSizePolicy(QSizePolicy.Preferred, QSizePolicy.Preferred)
        self._heading = row(key, (self._name, 1), self._weight, gap=0.4)
        self._column = column(
            self._heading, self.gauge, self.note, (self.card_grid, 1), gap=0.35, pad=0.55
        )
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.TabFocus)

    def show_load(self, load: Load) -> None:
        """Show the weight, and what would come of the item on offer."""
        if load == self._load:
            return
        self._load = load
        words, ink = _note(load)
        self._name.setText(load.traveller.name)
        self._weight.setText(kg_of(load.weight, load.traveller.capacity))
        self.gauge.show_load(load)
        self.note.setText(words)
        self.note.set_ink(ink)
        self.setAccessibleName(
            f"{load.traveller.name}, {kg_of(load.weight, load.traveller.capacity)}, {words}"
        )
        offered = load.extra is not None and not load.refused
        edge = "hit" if load.refused else "gold" if load.hinted else ""
        self.show_edge(edge, ("hit" if load.over else "good") if offered else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the note in the heading of a wide pack, and under the gauge of a narrow one."""
        wide = self.width() >= theme().px(_WIDE_EMS)
        self.card_grid.room_for = 3 if wide else 2
        self.card_grid.restyle()
        self.note.setWordWrap(not wide)
        self._weight.setMinimumWidth(theme().px(_WEIGHT_EMS) if wide else 0)
        old, new = (self._column, self._heading) if wide else (self._heading, self._column)
        if old.indexOf(self.note) >= 0:
            old.removeWidget(self.note)
            new.insertWidget(2, self.note)


def _note(load: Load) -> tuple[str, str]:
    """A few words on the room in a pack, and their colour."""
    free = load.traveller.capacity - load.weight
    if load.refused:
        return f"OVER CAPACITY by {kg(load.over)}", "hit"
    if load.over:
        return f"{kg(load.over)} too heavy", "hit"
    if load.hinted:
        return "Hint: put it here", "gold"
    if load.extra is not None:
        return (
            f"Fits, {kg(free - load.extra)} to spare" if free > load.extra else "Fits exactly",
            "good",
        )
    return f"{kg(free)} free" if free else "Full", "muted"
