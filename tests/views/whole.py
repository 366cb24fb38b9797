"""Says whether the page on show is whole: nothing cut, squeezed, covered or out of the window."""

from itertools import combinations

from PyQt5.QtCore import QEvent, QRect
from PyQt5.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLabel

from views.window import SMALLEST


def shrink(player):
    """Make the window as small as it goes."""
    player.window.resize(SMALLEST)
    player.settle()


def layout_faults(player):
    """What is wrong with the page at the window's present size. A whole page gives []."""
    window = player.window
    for _ in range(5):  # A change of size climbs one widget with each round.
        QApplication.sendPostedEvents(None, QEvent.LayoutRequest)
    texts = [w for w in on_show(window.page, QLabel, QAbstractButton) if not scrolls(w)]
    faults = [("cut", words(w)) for w in texts if getattr(w, "elided", False)]
    faults += [
        ("outside", words(w))
        for w in texts
        if not (w.parentWidget().rect().contains(w.geometry()) and window.rect().contains(place(w)))
    ]
    faults += [
        ("overlap", words(a), words(b))
        for (a, box_a), (b, box_b) in combinations([(w, place(w)) for w in texts], 2)
        if box_a.intersects(box_b) and not (a.isAncestorOf(b) or b.isAncestorOf(a))
    ]
    needed = window.page.minimumSizeHint()
    if needed.width() > window.width() or needed.height() > window.height():
        faults.append(("needs", needed.width(), needed.height()))
    return faults


def on_show(parent, *kinds):
    return [widget for widget in parent.findChildren(kinds) if widget.isVisible()]


def place(widget):
    return QRect(widget.mapTo(widget.window(), widget.rect().topLeft()), widget.size())


def scrolls(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, QAbstractScrollArea) or scrolls(parent))


def words(widget):
    return widget.text() or widget.accessibleName()
