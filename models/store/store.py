"""The store as the program sees it: it never fails, never hangs, and says when it cannot save."""

import json
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from models.files.draft import SavedDraft
from models.play.play import GameT, Play, new_id
from models.play.record import Target
from models.store.changes import Changes, Saved, StoredGame
from models.store.connection import open_for_writing
from models.store.database import Database
from models.store.disk_thread import DiskThread
from models.store.history import HistoryEntry
from models.store.salvage import GameNamed, take_in
from models.store.schema import NewerStore
from models.store.settings import set_aside
from models.store.store_file import StoreFile
from models.store.waiting import Waiting

T = TypeVar("T")

FILE_NAME = "recess.db"
_READING, _CLOSING = 3, 20
"""How many times as patient we are with these as with the saving of a move."""
_STUCK_SECONDS = 2.0


class UnreadableGame(Exception):
    """One saved game cannot be replayed. The others are not affected."""


class StoreBusy(UnreadableGame):
    """A saved game cannot be fetched just now, and may be perfectly sound."""


def _unknown(game: str) -> NoReturn:
    """Find no game, for a store that is not told of any."""
    raise LookupError(game)


class Store:
    """Games, awards, drafts and settings.

    The file is used on a thread of its own, for which a caller waits only so long. A change that
    is not written by then waits in memory, where every reader here finds it, and a question gets
    the answer that it had last time. ``catch_up`` takes both further.
    """

    def __init__(
        self, folder: Path, *, patience: float | None = None, game_named: GameNamed = _unknown
    ) -> None:
        """Use the store in this folder. Wait ``patience`` seconds for a move, or else for ever."""
        self.path = folder / FILE_NAME
        self.trouble = ""
        """Why nothing is being saved just now, or empty when all is well."""
        self.on_trouble: Callable[[str], None] = lambda _trouble: None
        self.on_notice: Callable[[str], None] = lambda _notice: None
        self.on_behind: Callable[[], None] = lambda: None
        """Called when something is left for ``catch_up``."""
        self._patience, self._game_named = patience, game_named
        self._disk, self._file, self._waiting = (
            DiskThread(),
            StoreFile(self.path, game_named),
            Waiting(),
        )
        self._writing = self._slow = self._stale = False
        self._answers: dict[Hashable, Any] = {}
        self._asking: set[Hashable] = set()
        self._in_hand: dict[str, Play[Any]] = {}
        """The latest play of each game, for a file that turns out not to have it."""
        self._unreadable: set[str] = set()

    # Games

    def save(self, play: Play[Any]) -> None:
        """Write what is new in a play. One in which nothing has been done is not kept."""
        if (play.moves or play.can_redo) and play.saved != len(play.events):
            self.hold(play)
            # A target that is worked out afterwards does not make an old game the latest.
            only_scored = all(isinstance(e, Target) for e in play.events[play.saved or 0 :])
            self._waiting.plays[play] = play.saved_at if only_scored else time.time()
            self._write()

    def load(self, play_id: str, game: type[GameT]) -> Play[GameT]:
        """Bring a game back exactly as it stood, or raise UnreadableGame."""
        for waiting in self._waiting.plays:
            if waiting.id == play_id:
                return waiting
        self._ask(question := ("load", play_id), lambda database: database.load(play_id), None)
        if question not in self._answers:
            raise StoreBusy
        stored: StoredGame | None = self._answers.pop(question)
        try:
            if stored is None:
                raise ValueError("part of it is missing")
            return stored.replayed(game)
        except Exception as error:  # A garbled record can break a game's rules in any way.
            self._unreadable.add(play_id)
            raise UnreadableGame(str(error)) from error

    def level_of(self, play_id: str) -> str:
        """The level of a stored game, without replaying it. Empty if it cannot be fetched."""
        stored = self._ask(question := ("load", play_id), lambda db: db.load(play_id), None)
        self._answers.pop(question, None)
        return stored.level if stored else ""

    def hold(self, play: Play[Any]) -> None:
        """Note that this is a game in hand, to be saved again if the file loses it."""
        self._in_hand[play.start.game] = play

    def entries(self, *, limit: int = -1, **match: object) -> list[HistoryEntry]:
        """The latest games, newest first, such as ``entries(game="rush", over=False)``."""
        question = ("entries", limit, *match.items())
        stored = self._ask(
            question, lambda database: database.entries(match, limit), list[HistoryEntry]()
        )
        found = self._waiting.entries(stored, match)
        return found if limit < 0 else found[:limit]

    def to_continue(self, game: str) -> HistoryEntry | None:
        """The latest unfinished play of a game that is neither unreadable nor set aside."""
        aside = self.setting(*set_aside(game))
        limit = len(self._unreadable) + len(aside) + 1
        for entry in self.entries(game=game, over=False, limit=limit):
            if entry.id not in self._unreadable and aside.get(entry.id) != entry.updated:
                return entry
        return None

    def take_off_continue(self, entry: HistoryEntry) -> None:
        """Stop offering an unfinished play, until another move is made in it."""
        setting = set_aside(entry.game)
        self.remember(setting.key, self.setting(*setting) | {entry.id: entry.updated})

    def unscored(self, game: str) -> list[str]:
        """The ids of a puzzle's finished plays that were left before their target was known."""
        return self._ask(("unscored", game), lambda database: database.unscored(game), list[str]())

    def delete(self, play_ids: list[str]) -> bool:
        """Forget these games, but not their awards. False if that is known to have failed."""
        self._write()  # What waits goes first, so that its awards are kept.
        if self.trouble:
            return False
        self._in_hand = {game: p for game, p in self._in_hand.items() if p.id not in play_ids}
        self._submit(lambda database: database.delete(play_ids), lambda _: None, writing=True)
        self._wait(_READING)
        return not self.trouble

    def supersede(self, old: Play[Any], new: Play[Any]) -> None:
        """Save a play that carries on all of another, which then need not clutter the history."""
        self._waiting.plays.pop(old, None)
        self._waiting.outgrown_plays.append(old)
        self.save(new)
        self._write()

    def stars(self, game: str) -> dict[str, int]:
        """The most stars earned on each campaign or daily level that was finished, by its id."""
        stored = self._ask(("stars", game), lambda database: database.stars(game), dict[str, int]())
        return self._waiting.stars(stored, game)

    # Settings and drafts

    def setting(self, key: str, default: T) -> T:
        """A setting, or the default if it is absent, garbled or of another type."""
        value = self._waiting.settings.get(key)
        if value is None:
            with suppress(KeyError, ValueError):
                value = json.loads(self._ask("settings", Database.settings, dict[str, str]())[key])
        return value if isinstance(value, type(default)) else default

    def remember(self, key: str, value: object) -> None:
        """Change a setting, to any value that JSON can hold."""
        self._waiting.settings[key] = value
        self._answers["settings"] = self._answers.get("settings", {}) | {key: json.dumps(value)}
        self._write()

    def drafts(self, game: str) -> list[SavedDraft]:
        """An editor's drafts, newest first."""
        stored = self._ask(
            ("drafts", game), lambda database: database.drafts(game), list[SavedDraft]()
        )
        return self._waiting.drafts_of(stored, game)

    def keep_draft(self, draft: SavedDraft, *outgrown: SavedDraft) -> None:
        """Write a draft, and forget others unless another copy of Recess has changed them."""
        self._waiting.drafts[draft.id] = draft
        self._waiting.outgrown_drafts += outgrown
        self._write()

    # The file

    @property
    def behind(self) -> bool:
        """Whether ``catch_up`` has anything to do."""
        return bool(self._waiting or self.trouble or self._stale or self._disk.behind is not None)

    @property
    def unsaved(self) -> bool:
        """Whether there are games or drafts that the file does not have."""
        return bool(self._waiting.plays) or any(d.unsaved for d in self._waiting.drafts.values())

    def catch_up(self) -> bool:
        """Write all that waits, if possible. Returns whether a recent answer was out of date."""
        self._write()
        if (self._disk.behind or 0) > _STUCK_SECONDS:
            self._report_fault(TimeoutError(0, "it is very slow"))
        stale, self._stale = self._stale, False
        return stale

    def finish(self) -> None:
        """Have a last and longer try at what waits."""
        self._wait(_CLOSING)
        self._write()
        self._wait(_CLOSING)

    def close(self) -> None:
        """Finish, and let go of the file."""
        self.finish()
        self._disk.submit(self._file.close, lambda _: None)
        if self._wait(_CLOSING):
            self._disk.stop()

    def save_elsewhere(self, path: Path) -> None:
        """Add what waits to another store file. Raises OSError, sqlite3.Error or NewerStore."""
        changes = self._waiting.changes()
        # Under new ids, since our own file may have earlier states of them when they come back.
        ids = [new_id() for _ in changes.plays]
        plays = tuple(
            play._replace(entry=play.entry._replace(id=own), saved=Saved(own, None, 0))
            for play, own in zip(changes.plays, ids, strict=True)
        )
        drafts = {key: draft._replace(id=new_id()) for key, draft in changes.drafts.items()}
        with closing(open_for_writing(path)) as sql:
            Database(sql).write(Changes(plays, changes.settings, drafts))

    def take_in(self, path: Path, then: Callable[[int], None]) -> None:
        """Add another store file's games to ours, and ``then`` say how many were new."""
        self._submit(lambda database: take_in(database, path, self._game_named), then, writing=True)
        self._wait(_READING)

    def _write(self) -> None:
        """Have what waits written, and wait a little for that: less, if the disk was slow."""
        self._disk.wait(0)
        self._send()
        if self._writing:
            self._slow = not self._wait(0.1 if self._slow else 1)

    def _send(self) -> None:
        """Hand what waits to the disk, unless an earlier lot is still on its way."""
        if self._writing or not (self._waiting or self.trouble):
            return
        plays, changes = list(self._waiting.plays), self._waiting.changes()

        def written(saved: list[Saved]) -> None:
            """Send on whatever has been changed since."""
            self._waiting.strike_off(changes, dict(zip(plays, saved, strict=True)))
            self._report("")

        def ended(saved: bool) -> None:
            """Make way for the next lot."""
            self._writing = False
            if saved:
                self._send()

        self._writing = True
        self._submit(lambda database: database.write(changes), written, ended, writing=True)

    def _ask(self, question: Hashable, work: Callable[[Database], T], default: T) -> T:
        """The file's answer to a question, or else the answer that it gave last time."""
        overdue = False

        def answered(answer: T) -> None:
            """Keep the answer, and note if the caller has had to make do with another."""
            self._stale |= overdue and answer != self._answers.get(question, default)
            self._answers[question] = answer

        self._disk.wait(0)
        if question not in self._asking:
            self._asking.add(question)
            self._submit(work, answered, lambda _: self._asking.remove(question), writing=False)
        overdue = not self._wait(_READING)
        answer: T = self._answers.get(question, default)
        return answer

    def _submit(
        self,
        work: Callable[[Database], T],
        then: Callable[[T], None],
        ended: Callable[[bool], None] = lambda _worked: None,
        *,
        writing: bool,
    ) -> None:
        """Queue work on the file. ``then`` gets its result, and ``ended`` whether there was one."""
        patiently = not self.trouble

        def job(database: Database) -> T:
            """Do the work."""
            database.wait_for_locks(patiently=patiently)
            return work(database)

        def handle(outcome: Any) -> None:
            """Pass on the result, or tell the player of the fault."""
            worked = not isinstance(outcome, Exception)
            try:
                if worked:
                    then(outcome)
                else:
                    self._report_fault(outcome)
                self._pass_on_news()
            finally:
                ended(worked)

        self._disk.submit(partial(self._file.use, job, writing=writing), handle)

    def _wait(self, times: float) -> bool:
        """Wait for the disk with so many times our patience. Returns whether it has done all."""
        done = self._disk.wait(self._patience and self._patience * times)
        if self.behind:
            self.on_behind()
        return done

    def _pass_on_news(self) -> None:
        """Tell the player what befell the file, and give the one in its place their games."""
        while self._file.news:
            self._stale = True
            self._unreadable.clear()
            for play in self._in_hand.values():
                if play.saved is not None:
                    self._waiting.plays.setdefault(play, play.saved_at)
            self.on_notice(self._file.news.popleft())
            self._send()

    def _report_fault(self, error: Exception) -> None:
        """Say that the file, disk or folder is refusing us. Any other error is a fault of ours."""
        if isinstance(error, NewerStore):
            self._report(
                f"Your games are not being saved: {self.path} belongs to a newer Recess, "
                "and is left untouched. Update Recess to use it."
            )
        elif not isinstance(error, sqlite3.Error | OSError):
            raise error
        elif not self.trouble:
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
