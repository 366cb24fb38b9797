"""Moving the keyboard's cursor to the control that lies in a direction."""

from types import MappingProxyType

from PyQt5.QtCore import QPoint, QRect, Qt
from PyQt5.QtWidgets import QScrollArea, QWidget

ARROWS = MappingProxyType(
    {Qt.Key_Left: (-1, 0), Qt.Key_Right: (1, 0), Qt.Key_Up: (0, -1), Qt.Key_Down: (0, 1)}
)


def move_focus(origin: QWidget, key: int) -> None:
    """Focus the nearest control on that side, preferring one that is in line."""
    window = origin.window()
    across, down = ARROWS[Qt.Key(key)]

    def span(widget: QWidget) -> tuple[int, int, int, int]:
        left, top, right, bottom = QRect(widget.mapTo(window, QPoint()), widget.size()).getCoords()
        near, far = sorted((left * across + top * down, right * across + bottom * down))
        return (near, far, top, bottom) if across else (near, far, left, right)

    _, edge, low, high = span(origin)
    scroller = _scroller_of(origin)

    def distance(widget: QWidget) -> tuple[bool, bool, int, int]:
        """Least for the one to go to. A list is gone through before it is left."""
        near, _, start, end = span(widget)
        aside = max(0, start - high, low - end)
        leaves = scroller is not None and _scroller_of(widget) is not scroller
        return leaves, bool(across and aside), near + 2 * aside, abs(start + end - low - high)

    ahead = [w for w in window.findChildren(QWidget) if _takes_focus(w) and span(w)[0] >= edge]
    if ahead:
        (target := min(ahead, key=distance)).setFocus(Qt.TabFocusReason)
        if scroller := _scroller_of(target):
            scroller.ensureWidgetVisible(target, 0, target.height() // 2)


def _takes_focus(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.TabFocus) and widget.isVisible() and widget.isEnabled()


def _scroller_of(widget: QWidget) -> QScrollArea | None:
    """The scrolling area that a widget is in, if any."""
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else _scroller_of(parent)
