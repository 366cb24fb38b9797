"""The store's SQL. Any call here may raise one of ``FAULTS``; ``StoreFile`` deals with that."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from models.files.draft import SavedDraft
from models.play.play import Play
from models.play.record import Result
from models.store import schema
from models.store.connection import change_counter, connect, connect_as_found, copy_database
from models.store.contents import RECENT, Changes, Contents, StoredGame
from models.store.history import HistoryEntry
from models.store.stored_text import read_text, write_text
from models.words import tr

# The casts are for a row that was garbled before it had a checksum, or is a stranger's.
_SEQUENCE = "ifnull(CAST(sequence AS INTEGER), 0)"
_ENTRIES = f"""
    SELECT CAST(id AS TEXT), CAST(game AS TEXT), title, CAST(level_id AS TEXT),
        CAST(updated AS REAL), over, progress, won, summary, CAST(series AS TEXT),
        score, max(0, min(3, CAST(stars AS INTEGER))), hinted, undid,
        accuracy, wasted, seconds, {_SEQUENCE}, set_aside, has_target,
        checksum != {schema.LINE_CHECKSUM}
    FROM games"""
_RECENT_ENTRIES = f"""{_ENTRIES} WHERE game IS ? AND over IS ? AND set_aside IS ?
    ORDER BY sequence DESC LIMIT {RECENT}"""
_DRAFTS = """
    SELECT id, game, text, CAST(path AS TEXT), CAST(file_print AS TEXT), unsaved != 0,
        CAST(updated AS REAL), ifnull(CAST(title AS TEXT), ''), checksum
    FROM drafts"""
_AWARD = """
    INSERT INTO awards VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, level_id)
    DO UPDATE SET stars = ?3, checksum = ?4 WHERE ?3 > stars"""
_SEAL_LINE = f"UPDATE games SET checksum = {schema.LINE_CHECKSUM} WHERE id = ?"
_IS_CURRENT = f"id = :id AND {_SEQUENCE} = :sequence"


class Database:
    """An open ``recess.db``."""

    def __init__(self, sql: sqlite3.Connection, path: Path) -> None:
        self.sql = sql
        self._path = path
        schema.add_functions(sql)

    @classmethod
    def open(cls, path: Path) -> "Database":
        """Open a file for writing. It is made, or brought up to date, if need be."""
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, tr("the file is read-only"))
        database = cls(connect(path), path)
        try:
            schema.version_of(database.sql)
            # With a rollback journal the file is whole after every commit, and is safe on a network
            # folder. Changing to it takes in the write-ahead log of a version 1 store.
            database.sql.execute("PRAGMA journal_mode = DELETE")
            # Deleting the journal is the commit, so a power cut must not undo that either.
            database.sql.execute("PRAGMA synchronous = EXTRA")
            database.sql.execute("PRAGMA fullfsync = ON")
            database.sql.execute("PRAGMA secure_delete = ON")  # No salvage finds a deleted game.
            if schema.migrate(database.sql):
                database.write(Changes())
        except Exception:
            database.close()
            raise
        return database

    @classmethod
    def open_to_read(cls, path: Path) -> "Database":
        """Open a file that cannot be written just now, even under another program's lock."""
        sql = connect(path, "mode=ro")
        try:
            sql.execute("PRAGMA user_version")
        except sqlite3.DatabaseError:
            sql.close()
            sql = connect_as_found(path)
        if sql.execute("PRAGMA user_version").fetchone()[0] == schema.VERSION:
            return cls(sql, path)
        with closing(sql):
            copy = sqlite3.connect(":memory:", isolation_level=None)
            copy_database(sql, copy)
        schema.migrate(copy)
        return cls(copy, path)

    def close(self) -> None:
        """Let go of the file."""
        self.sql.close()

    # Reading

    def generation(self) -> int:
        """The count of the file's writes."""
        row = self.sql.execute("SELECT number FROM generation").fetchone()
        _expect(row and isinstance(row[0], int))
        return int(row[0])

    def check(self) -> None:
        """Raise if a table that is listed has lost a row. Starts and events are checked as read."""
        for table in ("games", "awards", "settings", "drafts"):
            _expect(self.sql.execute(f"PRAGMA integrity_check({table})").fetchone() == ("ok",))

    def contents(self, *, all_entries: bool) -> Contents:
        """All that is kept in memory."""
        with self._transaction("BEGIN") as sql:
            groups = sql.execute("SELECT DISTINCT game, over, set_aside FROM games").fetchall()
            if all_entries:
                lists = [sql.execute(_ENTRIES).fetchall()]
            else:
                lists = [sql.execute(_RECENT_ENTRIES, group).fetchall() for group in groups]
            awards = self._intact_rows("SELECT * FROM awards")
            drafts = self._intact_rows(_DRAFTS)
            settings = self._intact_rows("SELECT key, CAST(value AS TEXT), checksum FROM settings")
        contents = Contents(has_all_entries=all_entries or all(len(r) < RECENT for r in lists))
        text = cache(read_text)
        contents.entries = {row[0]: _entry(row, text) for rows in lists for row in rows}
        contents.awards = {(game, level): n for game, level, n in awards if isinstance(n, int)}
        contents.settings = dict(settings)
        contents.drafts = {row[0]: SavedDraft(*row) for row in drafts}
        return contents

    def entry(self, play_id: str) -> HistoryEntry | None:
        """A game's line in the history."""
        row = self.sql.execute(f"{_ENTRIES} WHERE id = ?", (play_id,)).fetchone()
        return _entry(row, read_text) if row else None

    def load(self, play_id: str) -> StoredGame | None:
        """A whole game. None if there is none, or damage has left only its line in the history."""
        with self._transaction("BEGIN"):
            entry = self.entry(play_id)
            events = self._events(play_id)
            starts = self._intact_rows("SELECT * FROM starts WHERE id = ?", play_id)
        if not (entry and events):
            return None
        _expect(starts)
        _, level, options = starts[0]
        return StoredGame(entry, level, options, events)

    def place_for(self, game: StoredGame) -> tuple[str, int]:
        """The id under which a game belongs, and how many events the file has under that id.

        One log extends another that it begins with. Where they differ, as when two copies of
        Recess have continued one game, it gets another id, which follows from where they part.
        """
        import hashlib  # Here, as it would slow the first frame.

        play_id = game.entry.id
        while True:
            held = self._events(play_id)
            pairs = enumerate(zip(held, game.events, strict=False))
            parting = next((f"{n} {ours}" for n, (theirs, ours) in pairs if theirs != ours), None)
            if parting is None:
                return play_id, len(held)
            play_id = hashlib.sha256(f"{play_id} {parting}".encode()).hexdigest()[:32]

    # Writing

    def write(self, changes: Changes) -> dict[Play[Any] | str, str]:
        """Make all the changes or none. Returns the id of each game that was not just extended."""
        surprises = {}
        with self.writing() as sql:
            for key, game in changes.games.items():
                play_id, held = self.place_for(game)
                self._extend(play_id, held, game)
                if play_id != game.entry.id or held >= len(game.events):
                    surprises[key] = play_id
            for (name, level_id), stars in changes.awards.items():
                self.award(name, level_id, stars)
            for setting in changes.settings.items():
                self.insert("settings", _sealed(setting))
            for draft in changes.drafts.values():
                self.insert("drafts", _sealed(draft))
            for entry in changes.amended.values():
                self.entry(entry.id)  # Raises for a garbled line, which must not be sealed anew.
                amend = "UPDATE games SET seconds = :seconds, set_aside = :set_aside"
                sql.execute(f"{amend} WHERE {_IS_CURRENT}", entry._asdict())
                sql.execute(_SEAL_LINE, (entry.id,))
            for entry in changes.deleted_games.values():
                if sql.execute(f"DELETE FROM games WHERE {_IS_CURRENT}", entry._asdict()).rowcount:
                    sql.execute("DELETE FROM starts WHERE id = ?", (entry.id,))
                    sql.execute("DELETE FROM events WHERE id = ?", (entry.id,))
            for draft in changes.deleted_drafts.values():
                sql.execute(
                    "DELETE FROM drafts WHERE id = :id AND updated = :updated",
                    {"id": draft.id, "updated": draft.updated},
                )
        return surprises

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Do a block of changes all or nothing, and count it."""
        header = (schema.VERSION, change_counter(self._path) + 1)
        with self._transaction("BEGIN IMMEDIATE") as sql:
            yield sql
            count = "UPDATE generation SET number = number + 1, version = ?, change_counter = ?"
            sql.execute(count, header)

    def insert(self, table: str, row: Iterable[object], columns: Iterable[str] = ()) -> None:
        """Within a write, add or replace a row. A file's name may hold bytes that are not text."""
        values = [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in row]
        target = f"{table} ({', '.join(columns)})" if columns else table
        places = ", ".join("?" * len(values))
        self.sql.execute(f"INSERT OR REPLACE INTO {target} VALUES ({places})", values)

    def award(self, game: str, level_id: str, stars: int) -> None:
        """Within a write, keep a level's stars unless it has more."""
        self.sql.execute(_AWARD, _sealed((game, level_id, stars)))

    def summarise(self, entry: HistoryEntry, events: int) -> None:
        """Within a write, put a game in the history."""
        row = entry._asdict() | (entry.result._asdict() if entry.result else {})
        del row["result"]
        row["events"] = events
        for column in row.keys() & {"title", "progress", "summary"}:
            row[column] = write_text(row[column])
        self.insert("games", row.values(), row)
        self.sql.execute(_SEAL_LINE, (entry.id,))

    def _extend(self, play_id: str, held: int, game: StoredGame) -> None:
        if held == 0:
            self.insert("starts", _sealed((play_id, game.level, game.options)))
        for number, event in enumerate(game.events[held:], held):
            self.insert("events", _sealed((play_id, number, event)))
        if held < len(game.events):
            self.summarise(game.entry._replace(id=play_id), len(game.events))

    def _events(self, play_id: str) -> tuple[str, ...]:
        rows = self._intact_rows("SELECT * FROM events WHERE id = ? ORDER BY number", play_id)
        count = "SELECT events FROM games JOIN starts USING (id) WHERE id = ?"
        listed = self.sql.execute(count, (play_id,)).fetchone()
        _expect((listed or (0,)) == (len(rows),))
        _expect(all(row[:2] == (play_id, number) for number, row in enumerate(rows)))
        return tuple(event for _, _, event in rows)

    def _intact_rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        rows = self.sql.execute(query, values).fetchall()
        _expect(all(map(schema.is_intact, rows)))
        return [row[:-1] for row in rows]

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self.sql:
            self.sql.execute(begin)
            schema.version_of(self.sql)  # A newer Recess may have upgraded the file meanwhile.
            yield self.sql


def _expect(soundness: object) -> None:
    if not soundness:
        raise sqlite3.DatabaseError("the file is damaged")


def _sealed(row: tuple[object, ...]) -> tuple[object, ...]:
    return (*row, schema.checksum(*row[:3]))


def _figure(value: object) -> float | None:
    """A score or a time, unless it is garbled beyond what can be added up and charted."""
    return float(value) if isinstance(value, int | float) and abs(value) < 1e9 else None


def _entry(row: tuple[Any, ...], text: Callable[[object], str]) -> HistoryEntry:
    play_id, game, title, level_id, updated, over, progress = row[:7]
    won, summary, series, score, stars, hinted, undid, accuracy, wasted = row[7:16]
    seconds, sequence, set_aside, has_target, garbled = row[16:]
    _expect(not garbled)
    result = None
    if summary is not None:
        outcome = (None if won is None else bool(won), text(summary), series or "", _figure(score))
        grade = (_figure(accuracy), _figure(wasted))
        result = Result(*outcome, stars or 0, bool(hinted), bool(undid), *grade)
    named = (play_id, game, text(title), level_id)
    state = (bool(over), text(progress), result, _figure(seconds) or 0.0)
    return HistoryEntry(*named, updated, *state, sequence, bool(set_aside), bool(has_target))
