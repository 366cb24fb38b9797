"""Rows, columns and cards, spaced in ems."""

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

from views.look.painting import draw_panel, painting, pen
from views.look.theme import Themed, colour, theme

STRETCH = None
"""In a row or column, a gap that takes up the spare room."""

Part = QWidget | QLayout | None
Weighted = Part | tuple[QWidget | QLayout, int]


class Box(QBoxLayout, Themed):
    """A row or column. A part given as ``(part, weight)`` takes that share of the spare room."""

    def __init__(
        self, direction: QBoxLayout.Direction, *parts: Weighted, gap: float, pad: float
    ) -> None:
        """Line up the parts, ``gap`` ems apart and ``pad`` ems from the edge."""
        super().__init__(direction)
        self._gap = gap
        self._pad = pad
        self.restyle()
        self.add(*parts)

    def add(self, *parts: Weighted) -> None:
        """Append more parts."""
        for weighted in parts:
            part, weight = weighted if isinstance(weighted, tuple) else (weighted, 0)
            if part is None:
                self.addStretch(1)
            elif isinstance(part, QLayout):
                self.addLayout(part, weight)
            else:
                self.addWidget(part, weight)

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        pad = theme().px(self._pad)
        self.setSpacing(theme().px(self._gap))
        self.setContentsMargins(pad, pad, pad, pad)


def row(*parts: Weighted, gap: float = 0.6, pad: float = 0.0) -> Box:
    """Parts side by side."""
    return Box(QBoxLayout.LeftToRight, *parts, gap=gap, pad=pad)


def column(*parts: Weighted, gap: float = 0.6, pad: float = 0.0) -> Box:
    """Parts one above the other."""
    return Box(QBoxLayout.TopToBottom, *parts, gap=gap, pad=pad)


class Group(QWidget, Themed):
    """An invisible holder for a layout, so that its parts can be hidden or sized together."""

    def __init__(self, layout: QLayout, *, width: float | None = None) -> None:
        """Hold the layout, at a fixed width in ems if one is given."""
        super().__init__()
        self._width = width
        self.setLayout(layout)
        self.restyle()

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        if self._width is not None:
            self.setFixedWidth(theme().px(self._width))


class Card(Group):
    """A rounded panel. ``fill`` and ``edge`` name colours of the theme."""

    fill = "surface"
    edge = "line"

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_panel(painter, QRectF(self.rect()), colour(self.fill), pen(colour(self.edge)))


class Scroller(QScrollArea):
    """Lets something that may grow tall scroll, with no frame or background of its own."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.NoFrame)
        self.setFocusPolicy(Qt.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.hold(content)

    def hold(self, content: QWidget) -> None:
        """Hold something else, and destroy what was held."""
        self.setWidget(content)
        content.setAutoFillBackground(False)
