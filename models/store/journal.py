"""The journal that a kill leaves beside the store, which may since have been replaced.

SQLite rolls a journal back into whichever file has its name, and that ruins a backup that was
copied into place. So the rollback is tried on a copy first.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from models.store.connection import DAMAGE, connect, connect_as_found, header_of, temporary_copy


def is_foreign_log(path: Path) -> bool:
    """Whether a write-ahead log, as version 1 had, lies beside a file that does not use one."""
    return Path(f"{path}-wal").exists() and header_of(path)[18:20] == b"\1\1"


def has_hot_journal(path: Path) -> bool:
    """Whether a rollback is due. The journal of a program that is still writing is not hot."""
    if not (Path(f"{path}-journal").exists() and path.is_file()):
        return False
    try:
        with closing(connect(path, "mode=ro")) as sql:
            sql.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        return "lock" not in str(error)
    return False


def rollback_is_safe(path: Path) -> bool:
    """Whether a hot journal undoes at most one write of this very file, and leaves it sound."""
    with closing(connect_as_found(path)) as sql:
        found = _generation(sql)
    with temporary_copy(path) as copy, closing(connect(copy)) as sql:
        rolled_back = _generation(sql)
        if not _is_sound(sql):
            return False
    if found is None or rolled_back is None:  # A write that is cut off can hide the count.
        return not is_sound_as_found(path)
    return found - rolled_back in (0, 1)


def is_sound_as_found(path: Path) -> bool:
    """Whether a file is whole without its journal."""
    with closing(connect_as_found(path)) as sql:
        return _is_sound(sql)


def _is_sound(sql: sqlite3.Connection) -> bool:
    with suppress(*DAMAGE):
        return bool(sql.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    return False


def _generation(sql: sqlite3.Connection) -> int | None:
    with suppress(*DAMAGE, TypeError):
        return int(sql.execute("SELECT CAST(number AS INTEGER) FROM generation").fetchone()[0])
    return None
