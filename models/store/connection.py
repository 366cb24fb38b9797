"""Opening the store's file without harming it."""

import errno
import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from models.store import schema

LOCK_WAIT_SECONDS = 1.0


def lenient_text(data: bytes) -> str:
    """Text from the file, however garbled."""
    return data.decode(errors="replace")


def inode_of(path: Path) -> int | None:
    """What tells a file from another that has taken its name. None if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _connect(path: Path, query: str) -> sqlite3.Connection:
    """Connect with explicit transactions, and check that the file is not from a later Recess."""
    uri = f"{path.absolute().as_uri()}?{query}"
    sql = sqlite3.connect(uri, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
    sql.text_factory = lenient_text
    try:
        schema.version_of(sql)
    except Exception:
        sql.close()
        raise
    return sql


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Connect without changing the file, or leaving new ones beside it."""
    if path.with_name(f"{path.name}-wal").exists():
        with suppress(sqlite3.OperationalError):
            return _connect(path, "mode=ro")
    return _connect(path, "mode=ro&immutable=1")


def refuse_newer(path: Path) -> None:
    """Raise NewerStore if the file is from a later Recess. Any other fault is let pass."""
    with suppress(sqlite3.Error):
        open_for_reading(path).close()


def _use_log(sql: sqlite3.Connection) -> None:
    """With a write-ahead log, a commit survives a kill without waiting for the disk."""
    # SQLite does not wait for a lock here, and another copy may be creating the file just now.
    for tries_left in reversed(range(10)):
        try:
            sql.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if not tries_left or "locked" not in str(error):
                raise
            time.sleep(0.01)
    sql.execute("PRAGMA synchronous = NORMAL")
    # Folding the log into the file does wait, for longer than a frame, so do it seldom.
    sql.execute("PRAGMA wal_autocheckpoint = 4000")


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Connect, having first made sure that the file is ours to change."""
    path.parent.mkdir(parents=True, exist_ok=True)
    refuse_newer(path)
    if path.exists() and not os.access(path, os.W_OK):
        # SQLite would give its log the same permissions, and stay stuck after they were mended.
        raise PermissionError(errno.EACCES, "the file is read-only")
    sql = _connect(path, "mode=rwc")
    try:
        _use_log(sql)
        schema.migrate(sql)
    except Exception:
        sql.close()
        raise
    return sql
