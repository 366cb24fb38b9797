"""A grid of cards that shrink to fit, and scroll when they can shrink no more."""

import math
from collections.abc import Sequence

from PyQt5.QtCore import QRect, QRectF, QSize, Qt
from PyQt5.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from views.backpack.cards.card import ItemCard
from views.backpack.cards.shapes import GAP, Form, fit
from views.look.painting import CENTRE, draw_panel, draw_text, painting, pen
from views.look.theme import SMALL, Themed, theme
from views.widgets.boxes import Scroller

_SCROLL_BAR = 0.75


class _Cloth(QWidget):
    """What the cards lie on. It outlines the places that cards have left."""

    def __init__(self) -> None:
        """Start bare."""
        super().__init__()
        self._gaps: list[QRect] = []
        self._words = ""

    def show_gaps(self, gaps: list[QRect]) -> None:
        """Outline these places, repainting only those that come or go."""
        for gap in (*gaps, *self._gaps):
            if (gap in gaps) != (gap in self._gaps):
                self.update(gap)
        self._gaps = gaps

    def show_words(self, words: str) -> None:
        """Write something across the middle, or nothing."""
        if words != self._words:
            self._words = words
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the gaps, and any words."""
        look = theme()
        with painting(self) as painter:
            for gap in filter(event.rect().intersects, self._gaps):
                draw_panel(painter, QRectF(gap), None, pen(look.line, dashed=True), look.px(0.45))
            draw_text(
                painter, QRectF(self.rect()), self._words, look.font(SMALL), look.muted, CENTRE
            )


class CardGrid(Scroller, Themed):
    """Holds the cards that lie in one place."""

    def __init__(self, forms: Sequence[Form], *, room_for: int = 1) -> None:
        """Use the first of these forms that fits, always leaving room for so many cards."""
        self._cloth = _Cloth()
        super().__init__(self._cloth)
        self.forms, self.room_for = forms, room_for
        self._slots: Sequence[ItemCard | None] = ()
        self.setWidgetResizable(False)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)

    @property
    def cards(self) -> list[ItemCard]:
        """The cards, in order."""
        return [card for card in self._slots if card is not None]

    def lay(self, slots: Sequence[ItemCard | None], words: str = "") -> None:
        """Hold these cards, with a gap for each None. ``words`` stand in for no cards."""
        self._cloth.show_words(words)
        if slots == self._slots:
            return
        self._slots = slots
        for card in self.cards:
            if card.parent() is not self._cloth:
                card.setParent(self._cloth)
        self.restyle()
        for card in filter(QWidget.isHidden, self.cards):
            card.show()

    def restyle(self) -> None:
        """Give each card its size and place. Gaps are closed up when there is need to scroll."""
        em, slots = theme().em, self._slots
        width, height = self.width() / em, self.height() / em
        count = max(len(slots), self.room_for)
        grid = fit(count, width, height, self.forms)
        if grid.scrolls:
            slots = self.cards
            grid = fit(count, width - _SCROLL_BAR, 0, self.forms)
        across, down = (grid.width + GAP) * em, (grid.height + GAP) * em
        size = QSize(int(grid.width * em), int(grid.height * em))
        gaps = []
        for number, card in enumerate(slots):
            row, column = divmod(number, grid.columns)
            place = QRect(int(column * across), int(row * down), size.width(), size.height())
            if card is None:
                gaps.append(place)
            else:
                card.set_form(grid.form)
                card.setGeometry(place)
        tall = int(math.ceil(len(slots) / grid.columns) * down - GAP * em) if grid.scrolls else 0
        self._cloth.resize(self.width(), max(tall, self.height()))
        self.verticalScrollBar().setSingleStep(int(down / 3))
        self._cloth.show_gaps(gaps)

    def reveal(self, card: ItemCard) -> None:
        """Scroll until one of its cards is in sight."""
        self.ensureVisible(0, card.geometry().center().y(), 0, card.height() // 2 + 1)

    def minimumSizeHint(self) -> QSize:
        """It makes do with any room."""
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the cards to the new room."""
        self.restyle()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrows to the page, unless the grid itself has the focus."""
        if self.focusPolicy() == Qt.NoFocus:
            event.ignore()
        else:
            super().keyPressEvent(event)
