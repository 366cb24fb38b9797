"""What goes to the store's file and comes back, as values that a thread can be handed."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from models.files.draft import SavedDraft
from models.play.game import Game
from models.play.json_forms import JsonForms
from models.play.play import GameT, Play
from models.play.record import Event, Start
from models.store.history import HistoryEntry


class Saved(NamedTuple):
    """How the file has a play: under which id, with how many events, and as of when."""

    id: str
    events: int | None
    at: float

    @classmethod
    def of(cls, play: Play[Any]) -> "Saved":
        """What a play believes of itself."""
        return cls(play.id, play.saved, play.saved_at)


class Snapshot(NamedTuple):
    """A play as it stood when it was to be saved."""

    entry: HistoryEntry
    start: Start[Any]
    events: tuple[Event, ...]
    forms: JsonForms[Any]
    saved: Saved

    @classmethod
    def of(cls, play: Play[Game[Any]], updated: float) -> "Snapshot":
        """Freeze a play."""
        entry = HistoryEntry.of(play, updated)
        return cls(entry, play.start, tuple(play.events), play.game.json_forms, Saved.of(play))


class Changes(NamedTuple):
    """All that one transaction writes."""

    plays: tuple[Snapshot, ...]
    settings: Mapping[str, Any]
    drafts: Mapping[str, SavedDraft]
    outgrown_plays: tuple[Saved, ...] = ()
    outgrown_drafts: tuple[SavedDraft, ...] = ()
    """These two are deleted, unless another copy of Recess has changed them meanwhile."""


class StoredGame(NamedTuple):
    """A game's rows, with its options and events still in JSON."""

    saved: Saved
    game: str
    level: str
    title: str
    level_id: str
    options: str
    events: list[str]
    seconds: float

    def replayed(self, game: type[GameT]) -> Play[GameT]:
        """The game as it stood. A garbled record can make this raise anything."""
        forms = game.json_forms
        options = forms.read_options(json.loads(self.options))
        start = Start(self.game, self.level, self.title, options, self.level_id)
        play = Play(game(start), (forms.read_event(json.loads(event)) for event in self.events))
        play.id, play.saved, play.saved_at = self.saved
        play.seconds = self.seconds
        return play
