"""The standard streams: any name passes in any locale, and a pipe gets the same bytes anywhere."""

import errno
import io
import sys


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
