"""Opening the store's file without harming it."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from models.store import schema

LOCK_WAIT_SECONDS = 0.25
"""Long enough for another copy of Recess to finish saving a move."""


def lenient_text(data: bytes) -> str:
    """Text from the file, however garbled."""
    return data.decode(errors="replace")


def is_store(path: Path) -> bool:
    """Whether a file is an SQLite database. A pipe is not looked into."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False


def connect(name: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    """Connect with explicit transactions, and check that the file is not from a later Recess."""
    sql = sqlite3.connect(name, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=uri)
    sql.text_factory = lenient_text
    try:
        schema.version_of(sql)
    except Exception:
        sql.close()
        raise
    return sql


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Connect to a file, which is made or brought up to date if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    sql = connect(path)
    try:
        # With a rollback journal the file is whole after every commit, and is safe on a network
        # folder. Changing to it takes in the write-ahead log of a version 1 store.
        sql.execute("PRAGMA journal_mode = DELETE")
        sql.execute("PRAGMA secure_delete = ON")  # So that no salvage finds a deleted game.
        schema.migrate(sql)
    except Exception:
        sql.close()
        raise
    return sql


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """An up-to-date copy of a file that cannot be written just now, to read from."""
    try:
        sql = connect(uri_of(path, "mode=ro"), uri=True)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise
        # A version 1 store cannot be opened in a read-only folder unless it is taken as frozen.
        sql = connect(uri_of(path, "mode=ro&immutable=1"), uri=True)
    with closing(sql):
        copy = connect(":memory:")
        copy_whole(sql, copy)
    schema.migrate(copy)
    return copy


def copy_whole(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy one database over another. Unlike a bare backup, this gives up on a lock."""
    with source:
        source.execute("BEGIN")
        schema.version_of(source)
        source.backup(target)


def uri_of(path: PurePath, query: str) -> str:
    """SQLite's name for an absolute path. A Windows server's name is part of the path there."""
    rooted = "/" + path.as_posix().removeprefix("/")
    return f"file://{quote(os.fsencode(rooted), '/:')}?{query}"
