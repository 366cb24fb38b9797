import os
import subprocess
import sys
from functools import partial

import pytest
from PyQt5.QtCore import QAbstractAnimation, Qt, QTimer
from PyQt5.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from tests.views.tour import tour
from tests.views.whole import layout_faults, on_show


@pytest.mark.parametrize(
    ("size", "system_em"),
    [((880, 480), 12), ((900, 600), 24), ((1400, 900), 24), ((3840, 2160), 12)],
)
def test_no_text_is_clipped_or_overlaps(player, size, system_em):
    player.window._system_em = system_em
    player.window.resize(size[0] + 1, size[1])
    player.window.resize(*size)
    faults = []
    for screen in tour(player):
        faults += [(screen, *fault) for fault in layout_faults(player)]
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


def timers_have_run_out(window, screen):
    """Some work is put off for a frame or two, but nothing may go on ticking."""
    due = {"midnight", "networks"} if screen in ("joining", "hosting") else {"midnight"}
    timers = [timer for timer in window.findChildren(QTimer) if timer.objectName() not in due]
    assert [timer.parent() for timer in timers if timer.isActive()] == [], screen


def test_every_screen_is_named_plain_and_still(player):
    player.click("settings", "reduced_motion")
    for screen in tour(player):
        controls = on_show(player.window, QAbstractButton, QSlider, QLineEdit, QAbstractItemView)
        ours = [w for w in controls if not isinstance(w.parent(), QAbstractItemView)]
        assert [type(w) for w in ours if not w.accessibleName()] == [], screen
        names = [w.objectName() for w in on_show(player.window, QWidget) if w.objectName()]
        assert {n for n in names if names.count(n) > 1 and not n.startswith("qt_")} == set(), screen
        assert {label.textFormat() for label in on_show(player.window, QLabel)} == {Qt.PlainText}, (
            screen
        )
        player.qtbot.waitUntil(partial(timers_have_run_out, player.window, screen))
        assert not any(a.state() for a in player.window.findChildren(QAbstractAnimation)), screen
        assert player.window.focusWidget().isVisible(), screen
