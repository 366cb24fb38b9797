"""What the store holds in memory, and the changes that go from there to its file."""

import json
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from models.files.draft import SavedDraft
from models.language import language
from models.play.play import GameT, Play
from models.play.record import Start
from models.store.history import HistoryEntry

RECENT = 50
"""How many of each game's finished, unfinished and set-aside plays are read at launch."""
_NONE: Mapping[Any, Any] = MappingProxyType({})


class StoredGame(NamedTuple):
    """A whole game, with its options and events in JSON."""

    entry: HistoryEntry
    level: str
    options: str
    events: tuple[str, ...]

    def replayed(self, game: type[GameT]) -> Play[GameT]:
        """The game as it stood. A garbled record can make this raise anything."""
        entry = self.entry
        options = game.json_forms.read_options(json.loads(self.options))
        start = Start(entry.game, self.level, entry.title, options, entry.level_id)
        events = (game.json_forms.read_event(json.loads(event)) for event in self.events)
        play = Play(game(start), events)
        play.id = entry.id
        play.saved = len(self.events)
        play.seconds = entry.seconds
        return play


class Changes(NamedTuple):
    """All that one transaction writes. A later change replaces an earlier one with its key."""

    games: Mapping[Play[Any] | str, StoredGame] = _NONE
    """By the play in hand, or else by id."""
    awards: Mapping[tuple[str, str], int] = _NONE
    settings: Mapping[str, str] = _NONE
    drafts: Mapping[str, SavedDraft] = _NONE
    # The rest apply only to a row that no other copy of Recess has changed meanwhile.
    amended: Mapping[str, HistoryEntry] = _NONE
    """Entries with more ``seconds``, or that are now ``set_aside``."""
    deleted_games: Mapping[str, HistoryEntry] = _NONE
    deleted_drafts: Mapping[str, SavedDraft] = _NONE

    @classmethod
    def saving(cls, play: Play[Any], game: StoredGame) -> "Changes":
        """A play, with the stars that it has earned if it is won."""
        entry = game.entry
        if entry.level_id and entry.result and entry.result.won:
            return cls({play: game}, {(entry.game, entry.level_id): entry.result.stars})
        return cls({play: game})

    def __bool__(self) -> bool:
        return any(self)

    def then(self, later: "Changes") -> "Changes":
        """These changes and some later ones."""
        both = Changes(*({**first, **second} for first, second in _parts(self, later)))
        most = {key: max(stars, self.awards.get(key, 0)) for key, stars in both.awards.items()}
        return both._replace(awards=most)

    def without(self, written: "Changes") -> "Changes":
        """These changes but for those that have been written."""
        return Changes(
            *(
                {key: value for key, value in part.items() if done.get(key) is not value}
                for part, done in _parts(self, written)
            )
        )


def _parts(one: Changes, other: Changes) -> Iterator[tuple[Mapping[Any, Any], Mapping[Any, Any]]]:
    return zip(one, other, strict=True)


class Contents:
    """Everything but the games' moves. Of a long history, only the latest games at first."""

    def __init__(self, *, has_all_entries: bool = True) -> None:
        self.has_all_entries = has_all_entries
        self.entries: dict[str, HistoryEntry] = {}
        self.awards: dict[tuple[str, str], int] = {}
        """Stars, by game and level id."""
        self.settings: dict[str, str] = {}
        """In JSON."""
        self.drafts: dict[str, SavedDraft] = {}
        self.language = language()
        """That of the entries' titles and summaries."""

    def translate(self) -> None:
        """Follow a change of language, such as the one that the settings here have asked for."""
        if self.language != language():
            self.language = language()
            self.entries = {key: entry.translated() for key, entry in self.entries.items()}

    def apply(self, changes: Changes) -> None:
        """Make changes here, as ``Database.write`` will in the file."""
        self.entries |= {game.entry.id: game.entry for game in changes.games.values()}
        for level, stars in changes.awards.items():
            self.awards[level] = max(stars, self.awards.get(level, 0))
        self.settings |= changes.settings
        self.drafts |= changes.drafts
        for entry in filter(self._is_current, changes.amended.values()):
            self.entries[entry.id] = self.entries[entry.id]._replace(
                seconds=entry.seconds, set_aside=entry.set_aside
            )
        for entry in filter(self._is_current, changes.deleted_games.values()):
            del self.entries[entry.id]
        for draft in changes.deleted_drafts.values():
            if self.drafts.get(draft.id) == draft:
                del self.drafts[draft.id]

    def _is_current(self, entry: HistoryEntry) -> bool:
        return entry.id in self.entries and self.entries[entry.id].sequence == entry.sequence
