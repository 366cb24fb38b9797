"""The store's SQL. Any call here may raise sqlite3.Error; ``StoreFile`` decides what that means."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import Any

from models.files.draft import SavedDraft
from models.play.play import new_id
from models.play.record import Result
from models.store import schema
from models.store.changes import Changes, Saved, Snapshot, StoredGame
from models.store.connection import LOCK_WAIT_SECONDS, lenient_text
from models.store.history import HistoryEntry

# The casts keep one garbled row from spoiling a whole listing.
_ENTRIES = """
    SELECT id, game, CAST(title AS TEXT), CAST(level_id AS TEXT), CAST(updated AS REAL), over,
        CAST(progress AS TEXT), won, CAST(summary AS TEXT), CAST(series AS TEXT),
        CAST(score AS REAL), max(0, min(3, CAST(stars AS INTEGER))), hinted, undid,
        CAST(accuracy AS REAL), ifnull(CAST(seconds AS REAL), 0)
    FROM games"""
_DRAFTS = """
    SELECT id, game, CAST(text AS TEXT), CAST(path AS TEXT), CAST(file_print AS TEXT),
        unsaved != 0, CAST(updated AS REAL)
    FROM drafts WHERE game = ?"""
_UNSCORED = """
    SELECT id FROM games WHERE game = ? AND summary NOT NULL AND score IS NULL AND NOT EXISTS
        (SELECT 1 FROM events WHERE events.id = games.id AND event LIKE '["mark"%')"""
AWARD = """
    INSERT INTO awards VALUES (?, ?, ?) ON CONFLICT (game, level_id)
    DO UPDATE SET stars = excluded.stars WHERE excluded.stars > stars"""


class Database:
    """An open ``recess.db``. ``generation`` is the count of its writes, as last seen."""

    def __init__(self, sql: sqlite3.Connection) -> None:
        self.sql = sql
        try:
            self.generation = self._generation()
        except Exception:
            sql.close()
            raise

    def write(self, changes: Changes) -> list[Saved]:
        """Make all the changes or none. Returns how the file now has each play."""
        with self.writing() as sql:
            saved = [self._save(play) for play in changes.plays]
            self._delete([old.id for old in changes.outgrown_plays if self._saved(old.id) == old])
            settings = ((key, json.dumps(value)) for key, value in changes.settings.items())
            sql.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
            for draft in changes.drafts.values():
                self.insert("drafts", draft)
            outgrown = ((draft.id, draft.updated) for draft in changes.outgrown_drafts)
            sql.executemany("DELETE FROM drafts WHERE id = ? AND updated = ?", outgrown)
        return saved

    def load(self, play_id: str) -> StoredGame | None:
        """A game, as far as its events run without a gap. None if that is not at all."""
        with self._transaction("BEGIN") as sql:
            row = sql.execute(
                "SELECT updated, game, level, title, level_id, options,"
                " ifnull(CAST(seconds AS REAL), 0) FROM games JOIN starts USING (id) WHERE id = ?",
                (play_id,),
            ).fetchone()
            query = "SELECT number, event FROM events WHERE id = ? ORDER BY number"
            rows = enumerate(sql.execute(query, (play_id,)).fetchall())
        events = [event for _, (_, event) in takewhile(lambda r: r[0] == r[1][0], rows)]
        if row is None or not events:
            return None
        updated, game, level, title, level_id, options, seconds = row
        saved = Saved(play_id, len(events), updated)
        return StoredGame(saved, game, level, title, level_id, options, events, seconds)

    def entries(self, match: Mapping[str, object], limit: int) -> list[HistoryEntry]:
        """The latest games whose columns have these values, newest first."""
        where = " AND ".join(f"{column} = :{column}" for column in match) or "1"
        query = f"{_ENTRIES} WHERE {where} ORDER BY updated DESC LIMIT :limit"
        return [_entry(row) for row in self._rows(query, {**match, "limit": limit})]

    def unscored(self, game: str) -> list[str]:
        """The ids of a game's finished plays whose target never arrived."""
        return [play_id for (play_id,) in self.sql.execute(_UNSCORED, (game,))]

    def delete(self, play_ids: list[str]) -> bool:
        """Forget these games. Their awards stay."""
        with self.writing():
            self._delete(play_ids)
        return True

    def note_time(self, play_id: str, seconds: float) -> None:
        """Raise the time spent on a game."""
        with self.writing() as sql:
            query = "UPDATE games SET seconds = max(ifnull(seconds, 0), ?) WHERE id = ?"
            sql.execute(query, (seconds, play_id))

    def stars(self, game: str) -> dict[str, int]:
        """A game's awards, by level id."""
        query = "SELECT CAST(level_id AS TEXT), CAST(stars AS INTEGER) FROM awards WHERE game = ?"
        return dict(self.sql.execute(query, (game,)).fetchall())

    def settings(self) -> dict[str, str]:
        """Every setting, in JSON."""
        return dict(self.sql.execute("SELECT key, CAST(value AS TEXT) FROM settings").fetchall())

    def drafts(self, game: str) -> list[SavedDraft]:
        """An editor's drafts."""
        return [SavedDraft(*row) for row in self.sql.execute(_DRAFTS, (game,))]

    def summarise(self, entry: HistoryEntry, events: int) -> None:
        """Within a write, put a game in the lists, and keep its stars."""
        result = entry.result or (None,) * len(Result._fields)
        row = (*entry[:5], events, entry.over, entry.progress, *result, entry.seconds)
        self.insert("games", row)
        if entry.level_id and entry.result:
            self.sql.execute(AWARD, (entry.game, entry.level_id, entry.result.stars))

    def insert(self, table: str, row: Iterable[object], conflict: str = "REPLACE") -> None:
        """Within a write, add a row. A file's name may hold bytes that are not text."""
        values = [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in row]
        places = ", ".join("?" * len(values))
        self.sql.execute(f"INSERT OR {conflict} INTO {table} VALUES ({places})", values)

    def wait_for_locks(self, *, patiently: bool) -> None:
        """Once a lock has outlasted our patience, waiting again would only hold up the reading."""
        self.sql.execute(f"PRAGMA busy_timeout = {int(LOCK_WAIT_SECONDS * 1000 * patiently)}")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Do a block of changes all or nothing, and count it."""
        with self._transaction("BEGIN IMMEDIATE") as sql:
            yield sql
            sql.execute("UPDATE generation SET number = number + 1")
            generation = self._generation()
        self.generation = generation

    def _save(self, play: Snapshot) -> Saved:
        """Append a play's new events.

        If the file has anything under its id but what the play last wrote or read, as when
        another copy of Recess has moved in this game, the play takes a new id and is written whole.
        """
        held, entry, forms = self._saved(play.saved.id), play.entry, play.forms
        if held not in (None, play.saved):
            entry = entry._replace(id=new_id())
        first = (held.events or 0) if held and held == play.saved and self._is_whole(held) else 0
        if first == 0:
            self._delete([entry.id])
            options = json.dumps(forms.write_options(play.start.options))
            self.insert("starts", (entry.id, play.start.level, options))
        for number, event in enumerate(play.events[first:], first):
            self.insert("events", (entry.id, number, json.dumps(forms.write_event(event))))
        self.summarise(entry, len(play.events))
        return Saved(entry.id, len(play.events), entry.updated)

    def _rows(self, query: str, values: Mapping[str, object]) -> list[Any]:
        """Fetch many rows. SQLite's own decoding is far quicker, but stops at a garbled byte."""
        self.sql.text_factory = str
        try:
            with suppress(sqlite3.OperationalError):
                return self.sql.execute(query, values).fetchall()
        finally:
            self.sql.text_factory = lenient_text
        return self.sql.execute(query, values).fetchall()

    def _generation(self) -> int:
        row = self.sql.execute("SELECT CAST(number AS INTEGER) FROM generation").fetchone()
        return int(row[0]) if row else 0

    def _is_whole(self, saved: Saved) -> bool:
        """Whether the file has the start and all the saved events, which damage may have taken."""
        query = "SELECT count(*) FROM starts JOIN events USING (id) WHERE id = ?"
        return bool(self.sql.execute(query, (saved.id,)).fetchone()[0] == saved.events)

    def _saved(self, play_id: str) -> Saved | None:
        """How the file has the game with this id, if at all."""
        query = "SELECT id, events, updated FROM games WHERE id = ?"
        row = self.sql.execute(query, (play_id,)).fetchone()
        return Saved(*row) if row else None

    def _delete(self, play_ids: list[str]) -> None:
        for table in ("games", "starts", "events"):
            self.sql.executemany(f"DELETE FROM {table} WHERE id = ?", zip(play_ids))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self.sql:
            self.sql.execute(begin)
            schema.version_of(self.sql)  # A newer Recess may have upgraded the file meanwhile.
            yield self.sql


def _entry(row: tuple[Any, ...]) -> HistoryEntry:
    """An entry from a row of ``_ENTRIES``."""
    play_id, game, title, level_id, updated, over, progress = row[:7]
    won, summary, series, score, stars, hinted, undid, accuracy, seconds = row[7:]
    result = None
    if summary is not None:
        won = None if won is None else bool(won)
        result = Result(
            won, summary, series or "", score, stars or 0, bool(hinted), bool(undid), accuracy
        )
    named = (play_id, game, title, level_id)
    return HistoryEntry(*named, updated, bool(over), progress, result, seconds)
