"""The store's tables, and the steps that bring an older file up to date."""

import sqlite3

_VERSION_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, level_id TEXT NOT NULL,
        updated REAL NOT NULL, events INTEGER NOT NULL, over INTEGER NOT NULL,
        progress TEXT NOT NULL,
        won INTEGER, summary TEXT, series TEXT, score REAL, stars INTEGER,
        hinted INTEGER, undid INTEGER)""",
    "CREATE INDEX games_by_time ON games (game, over, updated)",
    "CREATE INDEX games_by_level ON games (game, level_id, updated)",
    # Apart from `games`, so that a move never rewrites a level of several megabytes.
    "CREATE TABLE starts (id TEXT PRIMARY KEY, level TEXT NOT NULL, options TEXT NOT NULL)",
    """CREATE TABLE events (
        id TEXT NOT NULL, number INTEGER NOT NULL, event TEXT NOT NULL,
        PRIMARY KEY (id, number)) WITHOUT ROWID""",
    """CREATE TABLE awards (
        game TEXT NOT NULL, level_id TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (game, level_id)) WITHOUT ROWID""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)

MIGRATIONS = (_VERSION_1,)
"""Step n takes a store from version n to n + 1. Append a step; never edit a released one."""

VERSION = len(MIGRATIONS)


class NewerStore(Exception):
    """The file was written by a later Recess, and must be left as it is."""


def version_of(connection: sqlite3.Connection) -> int:
    """The file's format version. Raises NewerStore if it is beyond ours."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStore
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Create or upgrade the tables, all or nothing."""
    if version_of(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another copy of Recess may have been quicker.
        for step in MIGRATIONS[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")
