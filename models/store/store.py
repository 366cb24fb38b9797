"""The store as the program sees it: games, awards, drafts and settings."""

import json
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from models.files.draft import SavedDraft
from models.play.play import GameT, Play, new_id
from models.play.record import Target
from models.store.changes import Changes, Saved, StoredGame
from models.store.connection import open_for_writing
from models.store.database import Database
from models.store.history import HistoryEntry
from models.store.patient_file import PatientFile
from models.store.repair.salvage import GameNamed, take_in
from models.store.settings import set_aside

T = TypeVar("T")

FILE_NAME = "recess.db"


class UnreadableGame(Exception):
    """One saved game cannot be replayed. The others are not affected."""


class StoreBusy(UnreadableGame):
    """A saved game cannot be fetched just now, and may be perfectly sound."""


def _unknown(game: str) -> NoReturn:
    """Find no game, for a store that is not told of any."""
    raise LookupError(game)


class Store(PatientFile):
    """Every reader here finds a change at once, whether or not the file has it yet."""

    def __init__(
        self, folder: Path, *, patience: float | None = None, game_named: GameNamed = _unknown
    ) -> None:
        """Use the store in this folder. Wait ``patience`` seconds for a move, or else for ever."""
        super().__init__(folder / FILE_NAME, patience, game_named)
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

    def note_time(self, play: Play[Any]) -> None:
        """Add the time since its latest move to a stored play, if that is no trouble."""
        if play.saved is not None and not self.behind:
            play_id, seconds = play.id, play.seconds
            self._alter(lambda database: database.note_time(play_id, seconds), lambda _: None)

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

    def is_off_continue(self, entry: HistoryEntry) -> bool:
        """Whether an unfinished play has been given up."""
        return bool(self.setting(*set_aside(entry.game)).get(entry.id) == entry.updated)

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
        self._alter(lambda database: database.delete(play_ids), lambda _: None)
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

    # Other files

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
        self._alter(lambda database: take_in(database, path, self._game_named), then)

    def _file_replaced(self) -> None:
        """Give the new file the games in hand, which it may lack."""
        self._unreadable.clear()
        for play in self._in_hand.values():
            if play.saved is not None:
                self._waiting.plays.setdefault(play, play.saved_at)
