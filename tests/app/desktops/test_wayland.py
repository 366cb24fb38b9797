"""Recess as a client of Weston, which runs in an X window so that it can be given real keys."""

from pathlib import Path

import pytest

from tests.app.desktops.desk import PATIENCE, needs
from tests.controllers.journeys import CLEAN

pytestmark = needs("weston")


@pytest.mark.parametrize(
    "session", [{}, {"XDG_SESSION_TYPE": "wayland", "XDG_CURRENT_DESKTOP": "GNOME"}], ids=len
)
def test_with_no_x_display_it_opens_and_plays_without_a_warning(desk, session):
    socket = Path(desk.environment["XDG_RUNTIME_DIR"], f"wayland-{len(session)}")
    screen = ("--backend=x11-backend.so", "--use-pixman", "--width=1280", "--height=800")
    desk.start("weston", "--no-config", *screen, f"--socket={socket.name}")
    desk.until(socket.exists)
    recess = desk.recess(
        "rush", CLEAN["rush"], DISPLAY=None, WAYLAND_DISPLAY=socket.name, **session
    )

    def has_moved():
        assert recess.poll() is None, recess.stderr.read()
        desk.press("Right")  # Until it counts, since X cannot see when the window has opened.
        return desk.moves("rush")

    desk.until(has_moved)
    desk.press("ctrl+q")
    assert (recess.wait(PATIENCE), recess.stderr.read()) == (0, b"")
