import os
import subprocess
import sys
from itertools import combinations

import pytest
from PyQt5.QtCore import QAbstractAnimation, QRect, Qt, QTimer
from PyQt5.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from tests.views.tour import tour


def on_show(player, *kinds):
    return [widget for widget in player.window.findChildren(kinds) if widget.isVisible()]


def place(widget):
    return QRect(widget.mapTo(widget.window(), widget.rect().topLeft()), widget.size())


def scrolls(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, QAbstractScrollArea) or scrolls(parent))


def words(widget):
    return widget.text() or widget.accessibleName()


@pytest.mark.parametrize(
    ("size", "system_em"),
    [((900, 600), 12), ((900, 600), 24), ((1400, 900), 24), ((3840, 2160), 12)],
)
def test_no_text_is_clipped_or_overlaps(player, size, system_em):
    player.window._system_em = system_em
    player.window.resize(size[0] + 1, size[1])
    player.window.resize(*size)
    faults = []
    for screen in tour(player):
        texts = [
            widget for widget in on_show(player, QLabel, QAbstractButton) if not scrolls(widget)
        ]
        faults += [(screen, "cut", words(w)) for w in texts if getattr(w, "elided", False)]
        faults += [
            (screen, "outside", words(w))
            for w in texts
            if not (
                w.parentWidget().rect().contains(w.geometry())
                and player.window.rect().contains(place(w))
            )
        ]
        boxes = [(widget, place(widget)) for widget in texts]
        faults += [
            (screen, "overlap", words(a), words(b))
            for (a, box_a), (b, box_b) in combinations(boxes, 2)
            if box_a.intersects(box_b) and not (a.isAncestorOf(b) or b.isAncestorOf(a))
        ]
        assert (player.window.width(), player.window.height()) == size
    assert faults == []


@pytest.mark.parametrize("factor", ["1.5", "2"])
def test_nor_at_other_scale_factors(factor):
    test = f"{__file__}::test_no_text_is_clipped_or_overlaps[size0-12]"
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test]
    done = subprocess.run(
        command, env=os.environ | {"QT_SCALE_FACTOR": factor}, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stdout.decode()


def test_every_screen_is_named_plain_and_still(player):
    player.click("settings", "reduced_motion")
    for screen in tour(player):
        controls = on_show(player, QAbstractButton, QSlider, QLineEdit, QAbstractItemView)
        ours = [w for w in controls if not isinstance(w.parent(), QAbstractItemView)]
        assert [type(w) for w in ours if not w.accessibleName()] == [], screen
        names = [w.objectName() for w in on_show(player, QWidget) if w.objectName()]
        assert {n for n in names if names.count(n) > 1 and not n.startswith("qt_")} == set(), screen
        assert {label.textFormat() for label in on_show(player, QLabel)} == {Qt.PlainText}, screen
        assert not any(timer.isActive() for timer in player.window.findChildren(QTimer)), screen
        assert not any(a.state() for a in player.window.findChildren(QAbstractAnimation)), screen
        assert player.window.focusWidget().isVisible(), screen
