"""The store's tables, and the steps that bring an older file up to date."""

import sqlite3
import zlib

from models.play.level_ids import set_level_id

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

_DRAFTS_FROM_SETTINGS = (
    """INSERT OR IGNORE INTO drafts (id, game, text, path, file_print, unsaved, updated)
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
    *_DRAFTS_FROM_SETTINGS,
    """INSERT OR IGNORE INTO settings
        SELECT 'hinted/' || game || '/' || level_id, 'true' FROM games JOIN events USING (id)
        WHERE level_id LIKE 'daily/%' AND event = '["hint"]' """,
)

_VERSION_3 = ("ALTER TABLE games ADD COLUMN seconds REAL",)

CHECKSUMMED = {
    "games": """id, game, title, level_id, updated, events, over, progress, won, summary, series,
        score, stars, hinted, undid, accuracy, seconds, wasted, sequence, set_aside, has_target""",
    "starts": "id, level, options",
    "events": "id, number, event",
    "awards": "game, level_id, stars",
    "settings": "key, value",
    "drafts": "id, game, text",
}
"""The tables whose last column is a checksum, and the columns that it covers."""

LINE_CHECKSUM = f"checksum({CHECKSUMMED['games']})"
"""That of a row of ``games``, taken in SQL because SQLite turns True into 1 and 17 into 17.0."""

_OLD_SET_LEVEL = "level_id LIKE 'set/%' AND length(level_id) = 24"
_OLD_OUTING = "game = 'backpack' AND title = 'First outing' AND level_id = ''"

UPDATE_OLD_ROWS = (
    *_DRAFTS_FROM_SETTINGS,
    """UPDATE games SET sequence = CAST(updated * 1000000 AS INTEGER), set_aside = 0,
        has_target = EXISTS
            (SELECT 1 FROM events WHERE events.id = games.id AND event LIKE '["mark"%')
        WHERE sequence IS NULL""",
    """UPDATE games SET set_aside = 1 WHERE id IN (
        SELECT games.id FROM settings,
            json_each(CASE WHEN json_valid(settings.value) THEN settings.value END) AS aside
            JOIN games ON games.id = aside.key
        WHERE settings.key LIKE 'set_aside/%' AND abs(aside.value - updated) < 0.00001)""",
    "DELETE FROM settings WHERE key LIKE 'set_aside/%'",
    # The id of a level in a set used to depend on the name of its folder.
    f"""INSERT OR IGNORE INTO awards (game, level_id, stars)
        SELECT game, set_level_id(level), max(awards.stars)
        FROM awards JOIN games USING (game, level_id) JOIN starts USING (id)
        WHERE {_OLD_SET_LEVEL} GROUP BY game, level""",
    f"""UPDATE games SET level_id = (SELECT set_level_id(level) FROM starts WHERE id = games.id)
        WHERE {_OLD_SET_LEVEL} AND id IN (SELECT id FROM starts)""",
    # Backpack's first outing used to be no part of its campaign.
    f"""INSERT OR IGNORE INTO awards (game, level_id, stars)
        SELECT game, 'campaign/first-outing', max(stars) FROM games
        WHERE {_OLD_OUTING} AND stars > 0 GROUP BY game""",
    f"UPDATE games SET level_id = 'campaign/first-outing' WHERE {_OLD_OUTING}",
    *(
        f"UPDATE {table} SET checksum = checksum({columns})"
        for table, columns in CHECKSUMMED.items()
    ),
)
"""What rows of an earlier version need, also when they are salvaged. All get a new checksum."""

_VERSION_4 = (
    "ALTER TABLE games ADD COLUMN wasted REAL",
    "ALTER TABLE games ADD COLUMN sequence INTEGER",
    "ALTER TABLE games ADD COLUMN set_aside INTEGER",
    "ALTER TABLE games ADD COLUMN has_target INTEGER",
    "ALTER TABLE drafts ADD COLUMN title TEXT",
    *(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER" for table in CHECKSUMMED),
    # What the header said after our latest write, which tells a garbled header from a newer one.
    "ALTER TABLE generation ADD COLUMN version INTEGER",
    "ALTER TABLE generation ADD COLUMN change_counter INTEGER",
    *UPDATE_OLD_ROWS,
    "DROP INDEX games_by_time",
    "CREATE INDEX games_in_order ON games (game, over, set_aside, sequence)",
)

MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
"""Step n takes a store from version n to n + 1. Append a step; never edit a released one."""

VERSION = len(MIGRATIONS)


class NewerStore(Exception):
    """The file was written by a later Recess, and must be left as it is."""


class NotAStore(Exception):
    """An SQLite file that Recess did not write."""


def checksum(*values: object) -> int:
    """The CRC-32 of some values, one to a line."""
    return zlib.crc32("\n".join(map(str, values)).encode(errors="replace"))


def is_intact(row: tuple[object, ...]) -> bool:
    """Whether a row is as it was written. One of ``games`` needs ``LINE_CHECKSUM`` instead."""
    return row[-1] is None or row[-1] == checksum(*row[:-1][:3])


def add_functions(sql: sqlite3.Connection) -> None:
    """Teach a connection the functions of ours that the SQL calls."""
    sql.create_function("checksum", -1, checksum)
    sql.create_function("set_level_id", 1, set_level_id)


def columns_of(sql: sqlite3.Connection, table: str) -> list[str]:
    """The names of a table's columns; none if there is no such table."""
    return [name for _, name, *_ in sql.execute(f"PRAGMA table_info({table})")]


def version_of(sql: sqlite3.Connection) -> int:
    """The file's format version. Raises NewerStore if it is beyond ours."""
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStore
    if version < 0:
        raise sqlite3.DatabaseError("the version is garbled")
    return version


def is_version_garbled(sql: sqlite3.Connection, version: int, change_counter: int) -> bool:
    """Whether a version beyond ours comes of damage to the header, and not of a later Recess."""
    if "change_counter" in columns_of(sql, "generation"):
        ours = "SELECT 1 FROM generation WHERE version <= ? AND change_counter = ?"
        return sql.execute(ours, (VERSION, change_counter)).fetchone() is not None
    # The first three versions kept no such note.
    is_old = columns_of(sql, "events") == ["id", "number", "event"]
    return is_old and any((version ^ old).bit_count() == 1 for old in (1, 2, 3))


def migrate(sql: sqlite3.Connection) -> bool:
    """Create or upgrade the tables, all or nothing. Returns whether that was needed."""
    if version_of(sql) == VERSION:
        return False
    add_functions(sql)
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another copy of Recess may have been quicker.
        for step in MIGRATIONS[version_of(sql) :]:
            for statement in step:
                sql.execute(statement)
        sql.execute(f"PRAGMA user_version = {VERSION}")
    return True
