"""Games, stars, drafts and settings: read from memory, and written on one thread."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeVar
from weakref import WeakKeyDictionary

from models.files.draft import SavedDraft
from models.play.daily import Daily
from models.play.play import GameT, Play
from models.play.record import Target
from models.store.connection import FAULTS
from models.store.contents import RECENT, Changes, StoredGame
from models.store.database import Database
from models.store.history import HistoryEntry
from models.store.salvage import GameNamed
from models.store.settings import deleted_tries
from models.store.store_file import StoreFile
from models.store.writer import Writer

T = TypeVar("T")

FILE_NAME = "recess.db"
_SANE_SEQUENCE = 2**62
"""Counting on from a garbled number beyond this could overflow SQLite's integers."""


class UnreadableGame(Exception):
    """One saved game cannot be replayed. The others are not affected."""


class StoreBusy(UnreadableGame):
    """A saved game cannot be fetched just now, and may be perfectly sound."""


class News(NamedTuple):
    """What has happened since the store was last polled."""

    notices: list[str]
    reloaded: bool
    """Whether what was shown of the store may be out of date."""


def _no_game(name: str) -> NoReturn:
    raise LookupError(name)


class Store:
    """Every reader here finds a change at once, whether or not the file has it yet."""

    def __init__(
        self, folder: Path, *, timeout: float | None = None, game_named: GameNamed = _no_game
    ) -> None:
        """Use the store in this folder. Wait ``timeout`` seconds for a write, or else for ever."""
        self.path = folder / FILE_NAME
        self.game_named = game_named
        self._file = StoreFile(self.path, game_named)
        self.writer = Writer(self._file, timeout)
        self._records = WeakKeyDictionary[Play[Any], StoredGame]()
        """Each play as it was last saved or loaded."""
        self._in_hand: dict[str, Play[Any]] = {}
        """The latest play of each game, for a file that turns out not to have it."""
        self._unreadable: set[str] = set()
        self._waiting: list[tuple[Play[Any], Callable[[], object]]] = []
        self._notices: list[str] = []

    # Games

    def save(self, play: Play[Any]) -> None:
        """Write what is new in a play. One in which nothing has been done is not kept."""
        last = self._records.get(play)
        if (play.moves or play.can_redo) and len(play.events) != len(last.events if last else ()):
            self.hold(play)
            self._change(Changes.saving(play, self._record(play)))

    def when_saved(self, play: Play[Any], then: Callable[[], object]) -> None:
        """Call ``then`` once a play is on disk, or it is known that it cannot be.

        That is at once, or else from ``poll``.
        """
        if play in self.writer.pending.games and not self.trouble:
            self._waiting.append((play, then))
        else:
            then()

    def note_time(self, play: Play[Any]) -> None:
        """Add the time since its latest move to a stored play."""
        entry = self.writer.contents().entries.get(play.id)
        if entry and play.seconds > entry.seconds:
            self._change(Changes(amended={entry.id: entry._replace(seconds=play.seconds)}))

    def load(self, play_id: str, game: type[GameT]) -> Play[GameT]:
        """Bring a game back exactly as it stood, or raise UnreadableGame."""
        unwritten = self.writer.pending.games
        for play in unwritten:
            if isinstance(play, Play) and play.id == play_id:
                return play
        try:
            read = partial(self._file.read, lambda database: database.load(play_id))
            stored = unwritten.get(play_id) or self.writer.run(read)
        except FAULTS as error:
            raise StoreBusy from error
        if self._file.news:
            self.refresh()
        try:
            if stored is None:
                raise ValueError("part of it is missing")
            play = stored.replayed(game)
        except Exception as error:  # A garbled record can break a game's rules in any way.
            self._unreadable.add(play_id)
            raise UnreadableGame(str(error)) from error
        self._records[play] = stored
        return play

    def hold(self, play: Play[Any]) -> None:
        """Note that this is a game in hand, to be saved again if the file loses it."""
        self._in_hand[play.start.game] = play

    def entries(self, *, limit: int | None = None, **match: object) -> list[HistoryEntry]:
        """The latest games, newest first, such as ``entries(game="rush", over=False)``."""
        only_recent = match.keys() == {"game", "over"} and limit is not None and limit <= RECENT
        known = only_recent or match.get("id") in self.writer.contents().entries
        found = list(self.writer.contents(all_entries=not known).entries.values())
        for name, value in match.items():
            found = [entry for entry in found if getattr(entry, name) == value]
        return sorted(found, key=attrgetter("sequence"), reverse=True)[:limit]

    def to_continue(self, game: str) -> HistoryEntry | None:
        """The latest unfinished play of a game that is neither unreadable nor set aside."""
        offered = (
            entry
            for entry in self._known_entries(game)
            if not (entry.over or entry.set_aside or entry.id in self._unreadable)
        )
        return max(offered, key=attrgetter("sequence"), default=None)

    def take_off_continue(self, entry: HistoryEntry) -> None:
        """Stop offering an unfinished play, until another move is made in it."""
        self._change(Changes(amended={entry.id: entry._replace(set_aside=True)}))

    def unscored(self, game: str) -> list[str]:
        """The ids of a puzzle's finished plays that were left before their target was known."""
        return [
            entry.id
            for entry in self._known_entries(game)
            if entry.result and entry.result.score is None and not entry.has_target
        ]

    def delete(self, play_ids: list[str]) -> bool:
        """Forget these games, but not their awards or daily tries. False if that fails just now."""
        self.writer.flush()
        if self.trouble:
            return False
        entries = self.writer.contents(all_entries=True).entries
        doomed = {play_id: entries[play_id] for play_id in play_ids if play_id in entries}
        self._in_hand = {game: p for game, p in self._in_hand.items() if p.id not in doomed}
        tries: dict[str, dict[str, float]] = {}
        for entry in doomed.values():
            if level := Daily.of(entry.level_id):
                setting = deleted_tries(entry.game, level.id)
                seconds = tries.setdefault(setting.key, self.setting(*setting))
                seconds[entry.id] = entry.seconds
        settings = {key: json.dumps(value) for key, value in tries.items()}
        self._change(Changes(settings=settings, deleted_games=doomed))
        return True

    def supersede(self, old: Play[Any], new: Play[Any]) -> None:
        """Save a play that carries on all of another, which then need not clutter the history."""
        self.save(new)
        if record := self._records.get(old):
            self._change(Changes(deleted_games={old.id: record.entry._replace(id=old.id)}))

    def add(self, changes: Changes) -> None:
        """Add what another store has. Where a game differs from ours, both are kept."""
        self._change(changes)

    # Stars, settings and drafts

    def stars(self, *games: str) -> dict[str, int]:
        """The most stars earned on each campaign or daily level that was won, by its id."""
        awards = self.writer.contents().awards
        return {level_id: stars for (name, level_id), stars in awards.items() if name in games}

    def carry_stars_over(self, game: str, new_ids: Mapping[str, str]) -> None:
        """Give levels the stars that they earned under former ids."""
        stars = self.stars(game)
        awards = {
            (game, new): stars[old]
            for old, new in new_ids.items()
            if stars.get(old, -1) > stars.get(new, -1)
        }
        if awards:
            self._change(Changes(awards=awards))

    def setting(self, key: str, default: T) -> T:
        """A setting, or the default if it is absent, garbled or of another type."""
        with suppress(KeyError, ValueError):
            if isinstance(value := json.loads(self.writer.contents().settings[key]), type(default)):
                return value
        return default

    def remember(self, key: str, value: object) -> None:
        """Change a setting, to any value that JSON can hold."""
        self._change(Changes(settings={key: json.dumps(value)}))

    def drafts(self, game: str) -> list[SavedDraft]:
        """An editor's drafts, newest first."""
        drafts = (draft for draft in self.writer.contents().drafts.values() if draft.game == game)
        return sorted(drafts, key=attrgetter("updated"), reverse=True)

    def keep_draft(self, draft: SavedDraft, *outgrown: SavedDraft) -> None:
        """Write a draft, and forget others unless another copy of Recess has changed them."""
        deleted = {old.id: old for old in outgrown}
        self._change(Changes(drafts={draft.id: draft}, deleted_drafts=deleted))

    # The file

    @property
    def trouble(self) -> str:
        """Why nothing is being saved just now, or empty when all is well."""
        return self.writer.trouble

    @property
    def behind(self) -> bool:
        """Whether the file has yet to catch up with memory."""
        return bool(self.writer.busy or self.writer.pending or self.trouble)

    @property
    def unsaved(self) -> bool:
        """Whether there are games or drafts that the file does not have."""
        pending = self.writer.pending
        return bool(pending.games) or any(draft.unsaved for draft in pending.drafts.values())

    def poll(self) -> News:
        """Answer the writer's ``wake``: tell those who wait for a play, and hand over the news."""
        self.writer.poll()
        self._take_news()
        waiting, self._waiting = self._waiting, []
        for play, then in waiting:
            self.when_saved(play, then)
        news = News(self._notices, self.writer.reloaded)
        self._notices = []
        self.writer.reloaded = False
        return news

    def refresh(self) -> None:
        """Try again what could not be written, and read what another copy of Recess has."""
        self._change(Changes())

    def flush(self) -> None:
        """Do as ``refresh`` does, but wait for as long as the disk is not stuck."""
        self.writer.flush()
        if self._take_news():
            self.writer.flush()

    def use_file(self, work: Callable[[Database], T]) -> T:
        """From a worker, read the file however long that takes. Raises one of ``FAULTS``."""
        return self.writer.run(lambda: self._file.read(work), patiently=True)

    def close(self) -> None:
        """Flush, and let go of the file."""
        self.flush()
        with suppress(TimeoutError):
            self.writer.run(self._file.close)

    def _change(self, changes: Changes) -> None:
        self.writer.change(changes)
        self._take_news()

    def _take_news(self) -> bool:
        """If the file was mended or replaced, give it the games in hand, which it may lack."""
        if not self._file.news:
            return False
        while self._file.news:
            self._notices.append(self._file.news.popleft())
        self._unreadable.clear()
        changes = Changes()
        for play in filter(self._records.__contains__, self._in_hand.values()):
            changes = changes.then(Changes.saving(play, self._record(play)))
        self.writer.change(changes)
        return True

    def _known_entries(self, game: str) -> list[HistoryEntry]:
        return [entry for entry in self.writer.contents().entries.values() if entry.game == game]

    def _record(self, play: Play[Any]) -> StoredGame:
        """Freeze a play for the thread. Only its new events have to be put into JSON."""
        entries = self.writer.contents().entries
        last = self._records.get(play)
        events = last.events if last else ()
        new = play.events[len(events) :]
        if last and all(isinstance(event, Target) for event in new):
            # A target that is worked out afterwards does not make an old game the latest.
            old = last.entry
            aside = entries.get(play.id, old).set_aside
            entry = HistoryEntry.of(play, old.updated, old.sequence)._replace(set_aside=aside)
        else:
            # Microseconds, where the clock allows, so that two stores' games merge in order.
            used = (e.sequence for e in entries.values() if e.sequence < _SANE_SEQUENCE)
            now = time.time()
            entry = HistoryEntry.of(play, now, max(int(now * 1e6), max(used, default=0) + 1))
        forms = play.game.json_forms
        options = json.dumps(forms.write_options(play.start.options))
        events += tuple(json.dumps(forms.write_event(event)) for event in new)
        self._records[play] = StoredGame(entry, play.start.level, options, events)
        return self._records[play]
