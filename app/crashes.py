"""An unexpected exception goes to a log file, and the program goes on."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PyQt5.QtCore import QTimer

from app.version import VERSION

_LARGEST_LOG = 1_000_000


def catch_crashes(folder: Path, report: Callable[[Path | None], None]) -> None:
    """Log each uncaught exception, and then give ``report`` the log's path."""

    def hook(
        _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        """Without a hook, an exception in a slot would abort the process."""
        log = _write_log(folder, error)
        # Later, since the exception may have come in the middle of painting.
        QTimer.singleShot(0, lambda: report(log))

    sys.excepthook = hook


def _write_log(folder: Path, error: BaseException) -> Path | None:
    """Append to the log in the data folder. Returns its path, if it could be written."""
    import traceback  # Only once there is a crash: it takes 2 ms of every start.

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Recess {VERSION} on Python {sys.version}\n"
    text = heading + "".join(traceback.format_exception(error)) + "\n"
    log = folder / "recess.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
    except OSError:
        return None
    return log
