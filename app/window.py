"""The way from the command line to the window. Only this loads Qt."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from app.exits import refuse
from models.words import tr

if TYPE_CHECKING:
    from controllers.shell import Shell


def open_window(first: "Callable[[Shell], None]" = lambda _shell: None) -> int:
    """Run the window, having done ``first`` in it."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return refuse(tr("There is no display to open a window on. Try: recess rush --text"))
    try:
        import PyQt5.QtWidgets  # noqa: F401
    except ImportError as error:
        return refuse(
            tr(
                "Qt does not load ({error}). On Debian or Ubuntu, `make run` mends that.",
                error=error,
            )
        )
    from app.desktop import run

    return run(first)
