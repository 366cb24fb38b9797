"""The store's file, kept usable whatever befalls it. Only the writer's thread calls this."""

import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from models.store import journal, schema
from models.store.connection import (
    DAMAGE,
    FAULTS,
    change_counter,
    connect_as_found,
    copy_files,
    copy_to_file,
    header_of,
    is_damage,
    replacing,
)
from models.store.database import Database
from models.store.salvage import GameNamed, salvage
from models.words import plural, tr

T = TypeVar("T")

_MOST_WRITES_UNSEEN = 10**6


class _Stamp(NamedTuple):
    """What changes when a file is written, or another takes its name."""

    inode: int
    size: int
    modified: int
    header: bytes


class StoreFile:
    """Opens the file, mends it if it is damaged, and notices if it is deleted or replaced."""

    def __init__(self, path: Path, game_named: GameNamed) -> None:
        self.path = path
        self.news: deque[str] = deque()
        """What the player has yet to be told. After any of it, the game in hand may be missing."""
        self._game_named = game_named
        self._database: Database | None = None
        self._stamp: _Stamp | None = None
        self._generation: int | None = None
        self._mended_in_vain = False

    def use(self, work: Callable[[Database], T]) -> T:
        """Do some work on the file, which is mended if need be. Raises one of ``FAULTS``."""
        try:
            return self._do(work)
        except FAULTS as error:
            if "readonly" in str(error):  # It has to be opened again once it may be written.
                self.close()
            if self._mended_in_vain or not self._is_damaged(error):
                raise
        self._mend()
        self._mended_in_vain = True  # Or each try at work that always fails would leave a file.
        return self._do(work)

    def peek(self, work: Callable[[Database], T]) -> T:
        """Read a file that cannot be written just now. Raises one of ``FAULTS``."""
        with closing(Database.open_to_read(self.path)) as database:
            return work(database)

    def read(self, work: Callable[[Database], T]) -> T:
        """Read the file, whether or not it can be written. Raises one of ``FAULTS``."""
        with suppress(*FAULTS):
            return self.use(work)
        return self.peek(work)

    def close(self) -> None:
        """Let go of the file, so that the next use opens it afresh."""
        if self._database:
            self._database.close()
        self._database = None

    def _do(self, work: Callable[[Database], T]) -> T:
        database = self._open()
        result = work(database)
        self._mended_in_vain = False
        with suppress(*FAULTS):  # The work is done, whatever lock has come since.
            self._generation = database.generation()
        if self._is_same_file(stamp := _stamp_of(self.path)):
            self._stamp = stamp
        return result

    def _open(self) -> Database:
        stamp = _stamp_of(self.path)
        if self._database and stamp == self._stamp:
            return self._database
        if self._database and not self._is_same_file(stamp):
            self._keep_what_was_there(self._database, deleted=stamp is None)
        self.close()  # SQLite might take another file's pages for those that it remembers.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._check_side_files()
        self._stamp = _stamp_of(self.path)
        _check_header(header_of(self.path))
        database = Database.open(self.path)
        self._stamp = _stamp_of(self.path)
        try:
            if self._generation is None:
                database.check()
            elif not self._goes_on(database):
                self._generation = None
                self.news.append(self._replaced)
                database.check()
        except FAULTS:
            database.close()
            raise
        self._database = database
        return database

    def _is_same_file(self, stamp: _Stamp | None) -> bool:
        return bool(stamp and self._stamp and stamp.inode == self._stamp.inode)

    def _goes_on(self, database: Database) -> bool:
        """Whether a file is the one that we last used, with only more writes since."""
        return 0 <= database.generation() - (self._generation or 0) < _MOST_WRITES_UNSEEN

    @property
    def _replaced(self) -> str:
        return tr(
            "{path} was replaced while Recess was open. Recess goes on with the new one, "
            "and has added the game that you are playing.",
            path=self.path,
        )

    def _keep_what_was_there(self, old: Database, *, deleted: bool) -> None:
        """Write out a file that has lost its name but is still open: in its place, or beside it."""
        if deleted:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            copy_to_file(old.sql, self.path)
            message = tr(
                "{path} was deleted while Recess was open, and has been put back.", path=self.path
            )
            self.news.append(message)
            return
        with suppress(*DAMAGE), closing(connect_as_found(self.path)) as sql:
            if self._goes_on(Database(sql, self.path)):
                return  # Another copy of Recess has put it back already.
        copy_to_file(old.sql, spare := self._spare_name("replaced"))
        self._generation = None
        self.news.append(self._replaced + "\n" + tr("The old one is kept as {path}.", path=spare))

    def _check_side_files(self) -> None:
        """Keep SQLite from applying a journal that a kill left for another file."""
        stamp = _stamp_of(self.path)
        if journal.is_foreign_log(self.path):
            foreign = Path(f"{self.path}-wal")
        elif not journal.has_hot_journal(self.path) or journal.rollback_is_safe(self.path):
            return
        elif journal.is_sound_as_found(self.path):
            foreign = Path(f"{self.path}-journal")
        else:
            copy_files(self.path, self._spare_name("as-found"))
            return
        if stamp == _stamp_of(self.path):  # Or another copy of Recess has dealt with it.
            foreign.unlink()
            message = tr(
                "{name} was left by a crash and did not fit {path}, so it was not used.",
                name=foreign.name,
                path=self.path,
            )
            self.news.append(message)

    def _is_damaged(self, error: Exception) -> bool:
        """Whether to mend the file. One from a newer Recess may only look damaged to us."""
        if not (is_damage(error) or isinstance(error, schema.NewerStore)):
            return False
        self.close()
        counter = change_counter(self.path)
        with suppress(*DAMAGE), closing(connect_as_found(self.path)) as sql:
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > schema.VERSION:
                if not schema.is_version_garbled(sql, version, counter):
                    raise schema.NewerStore
                return True
        return is_damage(error)

    def _mend(self) -> None:
        """Replace a damaged file by a new one, once that is made and the old one is copied."""
        if not self._is_same_file(_stamp_of(self.path)):
            return  # Another copy of Recess has just done it.
        spare = self._spare_name("damaged")
        with replacing(self.path) as temporary:
            with closing(Database.open(temporary)) as database:
                losses = salvage(self.path, database, self._game_named)
                (games,) = database.sql.execute("SELECT count(DISTINCT id) FROM events").fetchone()
            copy_files(self.path, spare)
        self._generation = None
        damage = plural(
            games,
            "Your saved games were damaged, and {count} was rescued. The file is kept as {path}.",
            "Your saved games were damaged, and {count} were rescued. The file is kept as {path}.",
            path=spare,
        )
        self.news.append("\n".join([damage, *losses]))

    def _spare_name(self, why: str) -> Path:
        names = (self.path.with_name(f"recess-{why}-{number}.db") for number in count(1))
        return next(name for name in names if not name.exists())


def _stamp_of(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns, header_of(path))


def _check_header(header: bytes) -> None:
    """Raise for what SQLite takes on trust: the write version, and that it is to auto-vacuum."""
    if header[18:19] > b"\2" or any(header[52:56]):
        raise sqlite3.DatabaseError("the header is garbled")
