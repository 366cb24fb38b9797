"""The standard streams: any name passes in any locale, and a pipe gets the same bytes anywhere."""

import errno
import io
import shutil
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console


def make_streams_safe() -> None:
    """Make what comes from or goes to a file or pipe UTF-8, with lines that end as on Unix."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if stream.isatty():
                stream.reconfigure(errors="backslashreplace")
            elif stream is sys.stdin:
                stream.reconfigure(encoding="utf-8-sig", errors="backslashreplace")
            else:
                stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def reader_has_left(error: OSError) -> bool:
    """Whether an error comes of writing to a pipe that nobody reads. Windows calls that EINVAL."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def new_console(*, stderr: bool = False) -> "Console":
    """A place to print tables, where text is never markup and a pipe is not a Windows console."""
    from rich.console import Console  # It would double the time of the commands that need none.

    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        width=shutil.get_terminal_size().columns if piped else None,
        legacy_windows=False if piped else None,
    )
