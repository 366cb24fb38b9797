"""The store's SQL. Any call here may raise sqlite3.Error; ``Store`` decides what that means."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from models.play.json_forms import JsonForms
from models.play.play import Play, new_id
from models.play.record import Event, OptionsT, Result, Start
from models.store import schema
from models.store.connection import (
    LOCK_WAIT_SECONDS,
    inode_of,
    lenient_text,
    open_for_reading,
    open_for_writing,
)
from models.store.history import HistoryEntry

# The casts keep one garbled row from spoiling a whole listing.
_ENTRIES = """
    SELECT id, game, CAST(title AS TEXT), CAST(level_id AS TEXT), CAST(updated AS REAL), over,
        CAST(progress AS TEXT), won, CAST(summary AS TEXT), CAST(series AS TEXT),
        CAST(score AS REAL), max(0, min(3, CAST(stars AS INTEGER))), hinted, undid
    FROM games"""
_AWARD = """
    INSERT INTO awards VALUES (?, ?, ?) ON CONFLICT (game, level_id)
    DO UPDATE SET stars = excluded.stars WHERE excluded.stars > stars"""


class Database:
    """An open ``recess.db``."""

    def __init__(self, path: Path, *, writable: bool = True) -> None:
        """Open the file; if writable, create or upgrade it. Raises NewerStore for a later one."""
        self._path, self.writable = path, writable
        if writable:
            self._sql = open_for_writing(path)
        else:
            self._sql = open_for_reading(path)
        self._inode = inode_of(path)

    def close(self) -> None:
        """Let go of the file."""
        self._sql.close()

    @property
    def displaced(self) -> bool:
        """Whether the file was moved or deleted under us, so that writing would reach nobody."""
        return inode_of(self._path) != self._inode

    def save(self, play: Play[Any], updated: float) -> None:
        """Append the play's new events in one transaction.

        If another copy of Recess has moved in this game meanwhile, or deleted it, the play
        takes a new id and is written whole.
        """
        entry, start, forms = HistoryEntry.of(play, updated), play.start, play.game.json_forms
        # A file's name may hold bytes that are not text, which SQLite would refuse.
        entry = entry._replace(title=entry.title.encode(errors="replace").decode())
        with self._transaction() as sql:
            held = self._events_held(play)
            if held not in (None, play.saved):
                entry = entry._replace(id=new_id())
            first = held if held and held == play.saved and self._is_whole(play) else 0
            if first == 0:
                row = (entry.id, start.level, json.dumps(forms.write_options(start.options)))
                sql.execute("INSERT OR REPLACE INTO starts VALUES (?, ?, ?)", row)
            new = enumerate(play.events[first:], first)
            sql.executemany(
                "INSERT OR REPLACE INTO events VALUES (?, ?, ?)",
                ((entry.id, number, json.dumps(forms.write_event(event))) for number, event in new),
            )
            result = entry.result or (None,) * len(Result._fields)
            sql.execute(
                "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*entry[:5], len(play.events), entry.over, entry.progress, *result),
            )
            if start.level_id and (earned := entry.result):
                sql.execute(_AWARD, (start.game, start.level_id, earned.stars))
        play.id, play.saved = entry.id, len(play.events)

    def load(self, play_id: str, forms: JsonForms[OptionsT]) -> tuple[Start[OptionsT], list[Event]]:
        """A game's start and events. Raises ValueError if they are not all there."""
        with self._transaction("BEGIN") as sql:
            row = sql.execute(
                "SELECT game, level, title, level_id, options, events"
                " FROM games JOIN starts USING (id) WHERE id = ?",
                (play_id,),
            ).fetchone()
            rows = sql.execute("SELECT event FROM events WHERE id = ? ORDER BY number", (play_id,))
            events = [forms.read_event(json.loads(event)) for (event,) in rows]
        if row is None or len(events) != row[5]:
            raise ValueError("part of it is missing")
        return Start(row[0], row[1], row[2], forms.read_options(json.loads(row[4])), row[3]), events

    def entries(self, match: Mapping[str, object], limit: int) -> list[HistoryEntry]:
        """The latest games whose columns have these values, newest first."""
        where = " AND ".join(f"{column} = :{column}" for column in match) or "1"
        query = f"{_ENTRIES} WHERE {where} ORDER BY updated DESC LIMIT :limit"
        return [_entry(row) for row in self._rows(query, {**match, "limit": limit})]

    def delete(self, play_ids: list[str]) -> None:
        """Forget these games. Their awards stay."""
        with self._transaction():
            self._delete(play_ids)

    def delete_if_unchanged(self, play: Play[Any]) -> None:
        """Forget a game, unless another copy of Recess has moved in it."""
        with self._transaction():
            if self._events_held(play) == play.saved:
                self._delete([play.id])

    def stars(self, game: str) -> dict[str, int]:
        """A game's awards, by level id."""
        query = "SELECT CAST(level_id AS TEXT), CAST(stars AS INTEGER) FROM awards WHERE game = ?"
        return dict(self._sql.execute(query, (game,)).fetchall())

    def setting(self, key: str) -> Any:
        """A setting's value, or None if it is absent or garbled."""
        row = self._sql.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
        try:
            return json.loads(row[0]) if row else None
        except ValueError:
            return None

    def remember(self, settings: Mapping[str, Any]) -> None:
        """Write these settings."""
        with self._transaction() as sql:
            rows = ((key, json.dumps(value)) for key, value in settings.items())
            sql.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)

    def salvage(self, damaged: Path) -> None:
        """Copy in whatever can still be read from a damaged store, which is not changed."""

        def copy(table: str, clause: str = "", *values: object) -> None:
            """Copy rows up to the first bad page."""
            with suppress(sqlite3.DatabaseError):
                for row in old.execute(f"SELECT * FROM {table} {clause}", values):
                    places = ", ".join("?" * len(row))
                    sql.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", row)

        with (
            suppress(sqlite3.Error, schema.NewerStore),
            closing(open_for_reading(damaged)) as old,
            self._transaction() as sql,
        ):
            for table in ("settings", "awards", "games"):
                copy(table)
            # From the other end, and then game by game, so that a bad page costs only its own rows.
            copy("games", "ORDER BY rowid DESC")
            for (play_id,) in sql.execute("SELECT id FROM games").fetchall():
                copy("starts", "WHERE id = ?", play_id)
                copy("events", "WHERE id = ?", play_id)

    def wait_for_locks(self, *, patiently: bool) -> None:
        """Once a lock has outlasted our patience, waiting again would only freeze the window."""
        self._sql.execute(f"PRAGMA busy_timeout = {int(LOCK_WAIT_SECONDS * 1000 * patiently)}")

    def _rows(self, query: str, values: Mapping[str, object]) -> list[Any]:
        """Fetch many rows. SQLite's own decoding is far quicker, but stops at a garbled byte."""
        self._sql.text_factory = str
        try:
            with suppress(sqlite3.OperationalError):
                return self._sql.execute(query, values).fetchall()
        finally:
            self._sql.text_factory = lenient_text
        return self._sql.execute(query, values).fetchall()

    def _is_whole(self, play: Play[Any]) -> bool:
        """Whether the file has the start and all the saved events, which damage may have taken."""
        query = "SELECT count(*) FROM starts JOIN events USING (id) WHERE id = ?"
        return bool(self._sql.execute(query, (play.id,)).fetchone()[0] == play.saved)

    def _events_held(self, play: Play[Any]) -> int | None:
        """How many events the file has under this play's id; None if it has no such game."""
        row = self._sql.execute("SELECT events FROM games WHERE id = ?", (play.id,)).fetchone()
        return row[0] if row else None

    def _delete(self, play_ids: list[str]) -> None:
        """Remove every row of these games."""
        for table in ("games", "starts", "events"):
            self._sql.executemany(f"DELETE FROM {table} WHERE id = ?", zip(play_ids))

    @contextmanager
    def _transaction(self, begin: str = "BEGIN IMMEDIATE") -> Iterator[sqlite3.Connection]:
        """Do a block all or nothing."""
        with self._sql:
            self._sql.execute(begin)
            schema.version_of(self._sql)  # A newer Recess may have upgraded the file meanwhile.
            yield self._sql


def _entry(row: tuple[Any, ...]) -> HistoryEntry:
    """An entry from a row of ``_ENTRIES``."""
    play_id, game, title, level_id, updated, over, progress = row[:7]
    won, summary, series, score, stars, hinted, undid = row[7:]
    result = None
    if summary is not None:
        won = None if won is None else bool(won)
        result = Result(won, summary, series or "", score, stars or 0, bool(hinted), bool(undid))
    return HistoryEntry(play_id, game, title, level_id, updated, bool(over), progress, result)
