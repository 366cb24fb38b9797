"""The store as the program sees it: it never fails, and says so when it cannot save."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from models.play.play import GameT, Play
from models.store.connection import inode_of, refuse_newer
from models.store.database import Database
from models.store.history import HistoryEntry
from models.store.schema import NewerStore

T = TypeVar("T")

FILE_NAME = "recess.db"
_WRONG_TABLES = ("no such table", "no such column", "already exists", "values were supplied")


class UnreadableGame(Exception):
    """One saved game cannot be replayed. The others are not affected."""


class Store:
    """Games, awards and settings.

    Whatever cannot be written waits in memory, where every reader here still finds it, until
    ``catch_up`` or a later save succeeds.
    """

    def __init__(self, folder: Path) -> None:
        """Use the store in this folder, which is opened when first needed."""
        self.path = folder / FILE_NAME
        self.trouble = ""
        """Why nothing is being saved just now, or empty when all is well."""
        self.on_trouble: Callable[[str], None] = lambda _trouble: None
        self.on_notice: Callable[[str], None] = lambda _notice: None
        self._database: Database | None = None
        self._waiting_plays: dict[Play[Any], float] = {}
        self._waiting_settings: dict[str, Any] = {}
        self._unreadable: set[str] = set()

    def save(self, play: Play[Any]) -> None:
        """Write what is new in a play. One in which nothing has been done is not kept."""
        begun = play.moves or play.can_redo
        if begun and play.saved != len(play.events):
            self._waiting_plays[play] = time.time()
            self.catch_up()

    def load(self, play_id: str, game: type[GameT]) -> Play[GameT]:
        """Bring a game back exactly as it stood, or raise UnreadableGame."""
        for waiting in self._waiting_plays:
            if waiting.id == play_id:
                return waiting
        try:
            record = self._attempt(lambda database: database.load(play_id, game.json_forms), None)
            if record is None:
                raise ValueError("the store does not open")
            play = Play(game(record[0]), record[1])
        except Exception as error:  # A garbled record can break a game's rules in any way.
            self._unreadable.add(play_id)
            raise UnreadableGame(str(error)) from error
        play.id, play.saved = play_id, len(play.events)
        return play

    def entries(self, *, limit: int = -1, **match: object) -> list[HistoryEntry]:
        """The latest games, newest first, such as ``entries(game="rush", over=False)``."""
        stored = self._attempt(
            lambda database: database.entries(match, limit), list[HistoryEntry]()
        )
        if not self._waiting_plays:
            return stored
        waiting = {
            play.id: HistoryEntry.of(play, when) for play, when in self._waiting_plays.items()
        }
        found = [entry for entry in stored if entry.id not in waiting]
        found += [e for e in waiting.values() if match.items() <= e._asdict().items()]
        found.sort(key=lambda entry: -entry.updated)
        return found if limit < 0 else found[:limit]

    def to_continue(self, game: str) -> HistoryEntry | None:
        """The latest unfinished play of a game, passing over those that have proved unreadable."""
        unfinished = self.entries(game=game, over=False, limit=len(self._unreadable) + 1)
        return next((entry for entry in unfinished if entry.id not in self._unreadable), None)

    def delete(self, play_ids: list[str]) -> bool:
        """Forget these games, but not their awards. Returns whether that could be done."""

        def forget(database: Database) -> bool:
            """Write what waits first, so that its awards are kept."""
            self._write_waiting(database)
            database.delete(play_ids)
            return True

        return self._attempt(forget, False)

    def supersede(self, old: Play[Any], new: Play[Any]) -> None:
        """Save a play that carries on all of another, which then need not clutter the history."""
        self.save(new)
        self._waiting_plays.pop(old, None)
        if new.saved is not None:
            self._attempt(lambda database: database.delete_if_unchanged(old), None)

    def stars(self, game: str) -> dict[str, int]:
        """The most stars earned on each campaign or daily level that was finished, by its id."""
        stars = self._attempt(lambda database: database.stars(game), dict[str, int]())
        for play in self._waiting_plays:
            level_id = play.start.level_id
            if play.start.game == game and level_id and play.earned:
                stars[level_id] = max(stars.get(level_id, 0), play.earned.stars)
        return stars

    def setting(self, key: str, default: T) -> T:
        """A setting, or the default if it is absent or of another type."""
        value = self._waiting_settings.get(key)
        if value is None:
            value = self._attempt(lambda database: database.setting(key), None)
        return value if isinstance(value, type(default)) else default

    def remember(self, key: str, value: object) -> None:
        """Change a setting, to any value that JSON can hold."""
        self._waiting_settings[key] = value
        self.catch_up()

    def catch_up(self) -> None:
        """Write all that waits, if that is possible now."""
        if self._database and not self._database.writable:
            self._disconnect()
        if self._attempt(self._write_waiting, False):
            self._report("")

    def close(self) -> None:
        """Have a last try at what waits, and let go of the file."""
        if self._waiting_plays or self._waiting_settings:
            self.catch_up()
        self._disconnect()

    def _write_waiting(self, database: Database) -> bool:
        """Write the waiting plays and settings. True if the file takes writes."""
        database.wait_for_locks(patiently=not self.trouble)
        for play, when in list(self._waiting_plays.items()):
            database.save(play, when)
            del self._waiting_plays[play]
        if self._waiting_settings or self.trouble:
            database.remember(self._waiting_settings)
            self._waiting_settings.clear()
        return True

    def _attempt(self, work: Callable[[Database], T], default: T) -> T:
        """Do some work on the file. On any fault, tell the player and give the default."""
        inode = inode_of(self.path)
        try:
            try:
                return work(self._connect())
            except sqlite3.DatabaseError as error:
                # A file that opens only for reading may be seen without its log, and look damaged.
                if not _is_damage(error) or (self._database and not self._database.writable):
                    raise
                self._set_aside(inode)
                return work(self._connect())
        except NewerStore:
            self._report(
                f"Your games are not being saved: {self.path} belongs to a newer Recess, "
                "and is left untouched. Update Recess to use it."
            )
        except (sqlite3.Error, OSError) as error:
            self._report_fault(error)
            # An open file can still be read on a full disk, where it might not open again.
            if "readonly" in str(error):
                self._disconnect()
        return default

    def _connect(self) -> Database:
        """The open file: for writing if possible, or else at least for reading."""
        if self._database and self._database.displaced:
            self._disconnect()
        if self._database is None:
            try:
                self._database = Database(self.path)
            except (sqlite3.OperationalError, OSError) as error:
                if _is_damage(error) or not self.path.is_file():
                    raise
                self._report_fault(error)
                try:
                    self._database = Database(self.path, writable=False)
                except sqlite3.DatabaseError:
                    raise error from None
        return self._database

    def _disconnect(self) -> None:
        """Close the file, so that the next use opens it afresh."""
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def _set_aside(self, inode: int | None) -> None:
        """Rename a damaged file, and start a new one with what can be read from it."""
        self._disconnect()
        refuse_newer(self.path)
        if inode_of(self.path) != inode:
            return  # Another copy of Recess has just done it.
        names = (self.path.with_name(f"recess-damaged-{number}.db") for number in count(1))
        aside = next(name for name in names if not name.exists())
        self.path.rename(aside)
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.on_notice(
            f"Your saved games were damaged. The file is kept as {aside}, "
            "and Recess goes on with what it could read."
        )
        self._connect().salvage(aside)

    def _report_fault(self, error: Exception) -> None:
        """Say that the disk or folder is refusing us."""
        if self.trouble:
            return
        cause = error.strerror if isinstance(error, OSError) else error
        self._report(
            f"Your games are not being saved to {self.path.parent} ({cause}). "
            "Play on: saving catches up when it can."
        )

    def _report(self, trouble: str) -> None:
        """Pass on a change in whether saving works."""
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble(trouble)


def _is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk, a permission or a lock."""
    return type(error) is sqlite3.DatabaseError or any(t in str(error) for t in _WRONG_TABLES)
