"""Opening and copying SQLite files without harming them."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from models.play.play import new_id
from models.store import schema
from models.words import tr

SIDE_FILES = ("-journal", "-wal", "-shm")
"""What SQLite adds to a file's name for those that it keeps beside it."""

DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError, OverflowError)
"""What SQLite raises for a garbled file. ``is_damage`` has the last word."""

FAULTS = (*DAMAGE, OSError, schema.NewerStore, schema.NotAStore)
"""All that a store's file, disk or folder can raise."""

_NOT_DAMAGE = ("lock", "readonly", "disk is full", "disk I/O", "unable to open", "permission")
_LOCK_TIMEOUT = 0.25
"""Seconds: long enough for another copy of Recess to finish saving a move."""


def is_damage(error: BaseException) -> bool:
    """Whether the file itself is at fault, and not the disk, a permission or a lock."""
    if isinstance(error, sqlite3.OperationalError):
        return not any(cause in str(error) for cause in _NOT_DAMAGE)
    return isinstance(error, DAMAGE)


def cause_of(fault: Exception) -> str:
    """One of ``FAULTS``, in words."""
    if isinstance(fault, schema.NewerStore):
        return tr("it belongs to a newer Recess")
    if isinstance(fault, schema.NotAStore):
        return tr("it is not a file of saved games from Recess")
    return fault.strerror if isinstance(fault, OSError) and fault.strerror else str(fault)


def header_of(path: Path) -> bytes:
    """A file's first bytes, or none. A pipe is not looked into.

    Never call this within a transaction: closing a file drops the process's locks on it.
    """
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(100)
    return b""


def is_sqlite(path: Path) -> bool:
    """Whether a file is an SQLite database."""
    return header_of(path).startswith(b"SQLite format 3\0")


def change_counter(path: Path) -> int:
    """How many transactions have changed a file, as its header says."""
    return int.from_bytes(header_of(path)[24:28], "big")


def connect(path: Path, query: str = "mode=rwc") -> sqlite3.Connection:
    """Connect with explicit transactions."""
    uri = uri_of(path.absolute(), query)
    return sqlite3.connect(uri, timeout=_LOCK_TIMEOUT, isolation_level=None, uri=True)


def connect_as_found(path: Path) -> sqlite3.Connection:
    """Connect to read the file's own bytes, whatever lock or journal there is."""
    return connect(path, "mode=ro&immutable=1")


def uri_of(path: PurePath, query: str) -> str:
    """SQLite's name for an absolute path. A Windows server's name is part of the path there."""
    rooted = "/" + path.as_posix().removeprefix("/")
    return f"file://{quote(os.fsencode(rooted), '/:')}?{query}"


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy one database over another. Unlike a bare backup, this gives up on a lock."""
    with source:
        source.execute("BEGIN")
        schema.version_of(source)
        source.backup(target)


def copy_to_file(source: sqlite3.Connection, path: Path) -> None:
    """Copy a database to a file, all or nothing."""
    with replacing(path) as temporary, closing(connect(temporary)) as target:
        copy_database(source, target)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A temporary file to fill, which takes the target's name if all goes well."""
    temporary = target.with_name(f".recess-{new_id()}.tmp")
    try:
        yield temporary
        for suffix in SIDE_FILES:  # SQLite would take the old file's for the new one's.
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        temporary.replace(target)
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(f"{temporary}{suffix}").unlink(missing_ok=True)


def copy_files(path: Path, target: Path) -> None:
    """Copy a database byte for byte, with whatever SQLite keeps beside it."""
    import shutil  # Here, as it would slow the first frame.

    with replacing(target) as temporary:
        shutil.copyfile(path, temporary)
    for suffix in SIDE_FILES:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{suffix}", f"{target}{suffix}")


@contextmanager
def temporary_copy(path: Path) -> Iterator[Path]:
    """A copy of a database, with which anything may be tried."""
    from tempfile import TemporaryDirectory  # Slow to import, and seldom needed.

    with TemporaryDirectory() as folder:
        copy_files(path, Path(folder, path.name))
        yield Path(folder, path.name)
