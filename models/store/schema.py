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

DRAFTS_FROM_SETTINGS = (
    """INSERT OR IGNORE INTO drafts
        SELECT key, replace(key, '.draft', ''), json_extract(value, '$.text'),
            ifnull(json_extract(value, '$.path'), ''), '',
            ifnull(json_extract(value, '$.unsaved'), 0), strftime('%s', 'now')
        FROM settings WHERE key LIKE '%.draft'
            AND CASE WHEN json_valid(value) THEN json_type(value, '$.text') = 'text' END""",
    "DELETE FROM settings WHERE key IN (SELECT id FROM drafts)",
)

_VERSION_2 = (
    "ALTER TABLE games ADD COLUMN accuracy REAL",
    # Counts the writes from a random start, and so tells this file from one put in its place.
    "CREATE TABLE generation (number INTEGER NOT NULL)",
    "INSERT INTO generation VALUES (random() / 4)",
    """CREATE TABLE drafts (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, text TEXT NOT NULL, path TEXT NOT NULL,
        file_print TEXT NOT NULL, unsaved INTEGER NOT NULL, updated REAL NOT NULL)""",
    *DRAFTS_FROM_SETTINGS,
    """INSERT OR IGNORE INTO settings
        SELECT 'hinted/' || game || '/' || level_id, 'true' FROM games JOIN events USING (id)
        WHERE level_id LIKE 'daily/%' AND event = '["hint"]' """,
)

_VERSION_3 = ("ALTER TABLE games ADD COLUMN seconds REAL",)

MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3)
"""Step n takes a store from version n to n + 1. Append a step; never edit a released one."""

VERSION = len(MIGRATIONS)


class NewerStore(Exception):
    """The file was written by a later Recess, and must be left as it is."""


def version_of(connection: sqlite3.Connection) -> int:
    """The file's format version. Raises NewerStore if it is beyond ours."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStore("it belongs to a newer Recess")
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
