"""The store's file, kept usable whatever befalls it. Only the disk's thread calls this."""

import os
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from models.store.connection import connect, copy_in_memory, copy_whole, open_for_writing
from models.store.database import Database
from models.store.repair.salvage import GameNamed, take_in

T = TypeVar("T")

_WRONG_TABLES = (
    "no such table",
    "no such column",
    "already exists",
    "duplicate column",
    "values were supplied",
)
_MOST_WRITES_UNSEEN = 10**6


class FileStamp(NamedTuple):
    """What changes when a file is written, or another takes its name."""

    inode: int
    size: int
    modified: int


class StoreFile:
    """Opens the file, mends it if it is damaged, and notices if it is deleted or replaced."""

    def __init__(self, path: Path, game_named: GameNamed) -> None:
        self._path, self._game_named = path, game_named
        self.news: deque[str] = deque()
        """What the player has yet to be told. After any of it, the game in hand may be missing."""
        self._database: Database | None = None
        self._copy: Database | None = None
        self._stamp: FileStamp | None = None
        self._generation: int | None = None

    def use(self, work: Callable[[Database], T], *, writing: bool) -> T:
        """Do some work on the file. Raises sqlite3.Error, OSError or NewerStore."""
        try:
            try:
                return work(self._open(writing))
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._mend()
                return work(self._open(writing))
        except sqlite3.OperationalError as error:
            if "readonly" in str(error):  # It has to be opened again once it may be written.
                self.close()
            raise
        finally:
            if self._database:
                self._generation = self._database.generation
                if self._is_ours(stamp := _stamp_of(self._path)):
                    self._stamp = stamp

    def close(self) -> None:
        """Let go of the file, so that the next use opens it afresh."""
        for database in filter(None, (self._database, self._copy)):
            with suppress(sqlite3.Error):
                database.sql.close()
        self._database = self._copy = None

    def _is_ours(self, stamp: FileStamp | None) -> bool:
        """Whether the file under our name is the one that was opened."""
        return bool(stamp and self._stamp and stamp.inode == self._stamp.inode)

    def _open(self, writing: bool) -> Database:
        """The open file. If it cannot be written, a copy of it will do for reading."""
        stamp = _stamp_of(self._path)
        if self._database and stamp != self._stamp:
            if not self._is_ours(stamp):
                self._keep_what_was_there(self._database, deleted=stamp is None)
            self.close()  # SQLite might take another file's pages for those that it remembers.
        if self._database is None:
            self._stamp = _stamp_of(self._path)
            try:
                database = Database(open_for_writing(self._path))
            except (sqlite3.OperationalError, OSError) as error:
                if writing or _is_damage(error) or not self._path.is_file():
                    raise
                self._copy = self._copy or Database(copy_in_memory(self._path))
                return self._copy
            self.close()
            self._database, self._stamp = database, _stamp_of(self._path)
            if self._generation is not None and not _goes_on_from(database, self._generation):
                self.news.append(self._replaced)
        return self._database

    def _keep_what_was_there(self, old: Database, *, deleted: bool) -> None:
        """Write out a file that has lost its name but is still open: in its place, or beside it."""
        if not deleted:
            with suppress(sqlite3.Error), closing(connect(self._path)) as sql:
                if _goes_on_from(Database(sql), old.generation):
                    return  # Another copy of Recess has put it back already.
        target = self._path if deleted else self._spare_name("replaced")
        with self._draft_of(target) as draft, closing(connect(draft)) as sql:
            copy_whole(old.sql, sql)
        if deleted:
            self.news.append(f"{target} was deleted while Recess was open, and has been put back.")
        else:
            self._generation = None
            self.news.append(f"{self._replaced} The old one is kept as {target}.")

    @property
    def _replaced(self) -> str:
        """The news that another file has taken the place of ours."""
        return (
            f"{self._path} was replaced while Recess was open. Recess goes on with the new one, "
            "and has added the game that you are playing."
        )

    def _mend(self) -> None:
        """Make a new file from a damaged one, which is renamed only once that has worked."""
        self.close()
        with suppress(sqlite3.Error):
            connect(self._path).close()  # Raises NewerStore, if it only looks damaged to us.
        if not self._is_ours(_stamp_of(self._path)):
            return  # Another copy of Recess has just done it.
        aside = self._spare_name("damaged")
        with self._draft_of(self._path) as draft:
            with closing(open_for_writing(draft)) as sql:
                take_in(Database(sql), self._path, self._game_named)
            self._path.rename(aside)
            for suffix in ("-journal", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
        self._generation = None
        self.news.append(
            f"Your saved games were damaged. The file is kept as {aside}, "
            "and Recess goes on with what it could read."
        )

    def _spare_name(self, why: str) -> Path:
        names = (self._path.with_name(f"recess-{why}-{number}.db") for number in count(1))
        return next(name for name in names if not name.exists())

    @contextmanager
    def _draft_of(self, target: Path) -> Iterator[Path]:
        """A file to fill, which takes the target's name if all goes well."""
        draft = target.with_name(f".recess-{os.getpid()}-{id(self)}.tmp")
        draft.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(target)
        finally:
            for name in (draft, Path(f"{draft}-journal")):
                name.unlink(missing_ok=True)


def _stamp_of(path: Path) -> FileStamp | None:
    """A file's stamp, or None if there is no such file."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return FileStamp(status.st_ino, status.st_size, status.st_mtime_ns)


def _goes_on_from(database: Database, generation: int) -> bool:
    """Whether a file is the one that had this count of writes, with only more of them since."""
    return 0 <= database.generation - generation < _MOST_WRITES_UNSEEN


def _is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk, a permission or a lock."""
    return type(error) is sqlite3.DatabaseError or any(t in str(error) for t in _WRONG_TABLES)
