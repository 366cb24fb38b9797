"""A campaign's levels with their stars, and the generator beside them."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import islice

from PyQt5.QtCore import QEvent, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeyEvent, QPainter
from PyQt5.QtWidgets import QGridLayout, QSizePolicy

from models.difficulty import Difficulty
from models.play.campaign import CampaignLevel, Chapter
from models.play.play import MOST_STARS
from views.look.icons import draw_icon
from views.look.painting import draw_panel, draw_stars, draw_text, inset, keyboard_in_use, pen
from views.look.theme import BODY, LARGE, SMALL, Themed, theme
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Box, Card, Group, Scroller, column, row
from views.widgets.buttons import Button, Pressable, Switch
from views.widgets.label import Label
from views.widgets.picture import Icon

_COLUMNS = 8
_SMALLEST = 0.78


class LevelTile(Pressable):
    """One level: its number, name and stars."""

    considered = pyqtSignal()
    """The pointer or the keyboard cursor has come onto it."""

    def __init__(self, number: int, level: CampaignLevel) -> None:
        """Stand for a level, numbered from 1."""
        super().__init__(f"level_{number}")
        self._number, self._level = number, level
        self._stars, self._begun, self._up_next = 0, False, False
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Expanding)

    def show_stars(self, stars: int, *, begun: bool, up_next: bool) -> None:
        """Show its stars, whether a game of it waits, and whether it is the one to play next."""
        self._stars, self._begun, self._up_next = stars, begun, up_next
        spoken = [self._level.title, f"{stars} of {MOST_STARS} stars", *["begun"] * begun]
        self.setAccessibleName(", ".join(spoken))
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Room for the number and two lines of name."""
        return theme().size(6, 4.9)

    def sizeHint(self) -> QSize:
        """It grows only into room that is spare."""
        return self.minimumSizeHint()

    def enterEvent(self, event: QEvent) -> None:
        """The pointer has come."""
        self.considered.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The keyboard cursor has come."""
        super().focusInEvent(event)
        if keyboard_in_use(self):
            self.considered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrows to the picker."""
        if Qt.Key_Left <= event.key() <= Qt.Key_Down:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the number and stars above the name."""
        look = theme()
        edge = pen(look.accent, look.em / 6) if self._up_next else pen(look.line)
        draw_panel(painter, box, self.touched(look.surface), edge)
        box = inset(box, look.px(0.45))
        top = QRectF(box.left(), box.top(), box.width(), look.px(1.5))
        draw_text(painter, top, str(self._number), look.font(LARGE, bold=True), look.accent)
        if self._begun:
            after = painter.fontMetrics().horizontalAdvance(str(self._number))
            draw_icon(
                painter,
                "pause-circle",
                QRectF(top.left() + after + 2, top.top(), look.px(1.2), top.height()),
                look.accent,
            )
        draw_stars(painter, top.adjusted(top.width() - look.px(3.1), 0, 0, 0), self._stars)
        flags, name = (
            int(Qt.AlignLeft | Qt.AlignBottom | Qt.TextWordWrap),
            self._level.name,
        )
        painter.setPen(look.ink)
        for size in (BODY, SMALL, _SMALLEST):
            painter.setFont(look.font(size))
            needed = painter.boundingRect(box, flags, name)
            if needed.top() >= top.bottom() and needed.width() <= box.width():
                break
        painter.drawText(box, flags, name)


class _Tiles(QGridLayout, Themed):
    """The grid that one chapter's tiles sit in."""

    def __init__(self, tiles: Iterable[LevelTile]) -> None:
        """Fill the rows from the left."""
        super().__init__()
        for index, tile in enumerate(tiles):
            self.addWidget(tile, *divmod(index, _COLUMNS))
        for place in range(_COLUMNS):
            self.setColumnStretch(place, 1)
        self.restyle()

    def restyle(self) -> None:
        """Follow the em."""
        self.setSpacing(theme().px(0.4))


def _heading(chapter: Chapter) -> Box:
    """A chapter's icon and name, and what it is about."""
    about = Label(chapter.about, SMALL, ink="muted")
    return row(Icon(chapter.icon), Label(chapter.name, bold=True), (about, 1))


class LevelPicker(Page):
    """Every level is open from the start. ``extras`` takes a game's options for generated ones."""

    picked = pyqtSignal(CampaignLevel)
    generate_wanted = pyqtSignal(Difficulty)

    def __init__(self, title: str, chapters: Sequence[Chapter], *, twists: bool) -> None:
        """Make a tile for each level, and the generator's buttons, perhaps with ``twists``."""
        super().__init__(title)
        levels = self._levels = [level for chapter in chapters for level in chapter.levels]
        self._first = 0
        self.edit = Button("Editor", "pencil-ruler", name="editor")
        self.tools.add(self.edit)
        self._tiles = [LevelTile(number, level) for number, level in enumerate(levels, 1)]
        listing, tiles = column(gap=0.35), iter(self._tiles)
        for chapter in chapters:
            grid = _Tiles(islice(tiles, len(chapter.levels)))
            listing.add(_heading(chapter), (grid, grid.rowCount()))
        self._scroller = Scroller(Group(listing))
        for tile, level in zip(self._tiles, levels, strict=True):
            tile.pressed_once.connect(lambda level=level: self.picked.emit(level))
            tile.considered.connect(lambda level=level: self.status.say(level.lesson))
        self.extras = row()
        self.twists = Switch("Twists", name="twists")
        fresh = row(Label("A fresh level", bold=True), self.extras, self.twists, STRETCH, pad=0.6)
        for difficulty in Difficulty:
            button = Button(difficulty.label, name=f"generate_{difficulty.value}")
            button.pressed_once.connect(lambda d=difficulty: self.generate_wanted.emit(d))
            fresh.add(button)
        self.body.add((self._scroller, 1), Card(fresh))
        self.twists.setVisible(twists)

    def show_stars(
        self,
        stars: Mapping[str, int],
        begun: Container[str],
        up_next: CampaignLevel | None,
        tally: str,
    ) -> None:
        """Show each level's stars and whether it is begun, both by its id."""
        self._first = self._levels.index(up_next) if up_next else 0
        for tile, level in zip(self._tiles, self._levels, strict=True):
            tile.show_stars(
                stars.get(level.id, 0),
                begun=level.id in begun,
                up_next=level is up_next,
            )
        self.subtitle.setText(tally)
        self.status.say("Pick a level. Point at one to see what it is about.")

    def take_focus(self) -> None:
        """Start on the level to play next."""
        self._go_to(self._first)

    def _go_to(self, index: int) -> None:
        """Put the keyboard cursor on a tile, and bring it into sight."""
        tile = self._tiles[index % len(self._tiles)]
        tile.setFocus()
        self._scroller.ensureWidgetVisible(tile, 0, theme().px(2.5))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move between tiles with the arrows."""
        steps = {Qt.Key_Left: -1, Qt.Key_Right: 1, Qt.Key_Up: -_COLUMNS, Qt.Key_Down: _COLUMNS}
        focused, step = self.focusWidget(), steps.get(Qt.Key(event.key()))
        if step and isinstance(focused, LevelTile):
            self._go_to(self._tiles.index(focused) + step)
        else:
            super().keyPressEvent(event)
