"""The ``recess`` command's entry point. Only what opens a window imports Qt."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from controllers.shell import Shell

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run a command, or with none open the home screen, and return the exit status."""
    argv = sys.argv[1:] if argv is None else argv
    try:
        if not argv:
            return open_window(lambda shell: None)
        from app.commands.run import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def open_window(first: "Callable[[Shell], None]") -> int:
    """Run the window, having done ``first`` in it."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return refuse("There is no display to open a window on. Try: recess rush --text")
    gc.disable()  # Starting makes no garbage. ``run`` turns it on again.
    try:
        from app.desktop import run
    except ImportError as error:
        return refuse(f"Qt does not load ({error}). On Debian or Ubuntu, `make run` mends that.")
    return run(first)


def refuse(message: str) -> int:
    """Say what is wrong with the input."""
    from models.files.safe_text import printable

    print(printable(message), file=sys.stderr)
    return BAD_INPUT
