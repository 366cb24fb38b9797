"""The real program on the xcb platform: offscreen tests miss crashes at start-up."""

import signal

import pytest

from tests.app.desktops.desk import PATIENCE, needs
from tests.controllers.journeys import CLEAN

pytestmark = needs("setxkbmap")

# Keys by their place on the keyboard, whatever letter the layout puts there.
Q, R, Z, CONTROL, SPACE, ONE = "24", "27", "52", "37", "65", "10"


@pytest.mark.parametrize(("ending", "status"), [("quit", 0), (signal.SIGINT, -2), (9, -9)])
def test_a_real_window_takes_real_keys_and_keeps_the_game(desk, ending, status):
    recess = desk.recess("rush", CLEAN["rush"], XDG_RUNTIME_DIR="")
    desk.focus()
    desk.press("Right")
    desk.until(lambda: desk.moves("rush"))
    desk.press("ctrl+q") if ending == "quit" else recess.send_signal(ending)
    assert (recess.wait(PATIENCE), recess.stderr.read()) == (status, b"")
    assert len(desk.moves("rush")) == 1


def test_a_platform_that_does_not_start_is_an_error_and_no_abort(desk):
    recess = desk.recess(QT_QPA_PLATFORM="no-such-platform")
    assert (recess.wait(PATIENCE), b"no-such-platform" in recess.stderr.read()) == (2, True)


@pytest.mark.parametrize("layout", ["ru", "gr", "ru,us"])
def test_r_turns_a_ship_and_ctrl_z_undoes_in_any_alphabet(desk, layout):
    desk.run("setxkbmap", layout)
    desk.recess("battleship", "--mode", "fleet")
    desk.focus()
    desk.press(SPACE)
    desk.until(lambda: desk.moves("battleship"))
    (unturned,) = desk.moves("battleship")
    desk.press(f"{CONTROL}+{Z}")
    desk.until(lambda: not desk.moves("battleship"))
    desk.press(R, SPACE)
    desk.until(lambda: desk.moves("battleship"))
    assert desk.moves("battleship") != [unturned]


@pytest.mark.parametrize("layout", ["gr", "il"])
def test_q_drops_an_item_where_the_layout_has_punctuation_in_its_place(desk, layout):
    desk.run("setxkbmap", layout)
    desk.recess("rush", CLEAN["rush"])
    desk.focus()
    desk.press(ONE, Q)
    desk.until(lambda: len(desk.moves("rush")) == 2)
