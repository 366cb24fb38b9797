"""What the store holds in memory, and the changes that go from there to its file."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from models.files.draft import SavedDraft
from models.language import language
from models.play.play import GameT, Play
from models.play.record import Start
from models.store.history import HistoryEntry

RECENT = 50
"""How many of each game's finished, unfinished and set-aside plays are read at launch."""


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


@dataclass
class Changes:
    """All that one transaction writes. A later change replaces an earlier one with its key."""

    games: dict[Play[Any] | str, StoredGame] = field(default_factory=dict)
    """By the play in hand, or else by id."""
    awards: dict[tuple[str, str], int] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    drafts: dict[str, SavedDraft] = field(default_factory=dict)
    # The rest apply only to a row that no other copy of Recess has changed meanwhile.
    amended: dict[str, HistoryEntry] = field(default_factory=dict)
    """Entries with more ``seconds``, or that are now ``set_aside``."""
    deleted_games: dict[str, HistoryEntry] = field(default_factory=dict)
    deleted_drafts: dict[str, SavedDraft] = field(default_factory=dict)

    @classmethod
    def saving(cls, play: Play[Any], game: StoredGame) -> "Changes":
        """A play, with the stars that it has earned if it is won."""
        entry = game.entry
        if entry.level_id and entry.result and entry.result.won:
            return cls({play: game}, {(entry.game, entry.level_id): entry.result.stars})
        return cls({play: game})

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def then(self, later: "Changes") -> "Changes":
        """These changes and some later ones."""
        both = Changes(**{name: part | vars(later)[name] for name, part in vars(self).items()})
        for level in self.awards.keys() & later.awards.keys():
            both.awards[level] = max(self.awards[level], later.awards[level])
        return both

    def without(self, written: "Changes") -> "Changes":
        """These changes but for those that have been written."""
        return Changes(
            **{
                name: {k: v for k, v in part.items() if vars(written)[name].get(k) is not v}
                for name, part in vars(self).items()
            }
        )


@dataclass
class Contents:
    """Everything but the games' moves. Of a long history, only the latest games at first."""

    entries: dict[str, HistoryEntry] = field(default_factory=dict)
    awards: dict[tuple[str, str], int] = field(default_factory=dict)
    """Stars, by game and level id."""
    settings: dict[str, str] = field(default_factory=dict)
    """In JSON."""
    drafts: dict[str, SavedDraft] = field(default_factory=dict)
    has_all_entries: bool = True
    language: str = field(default_factory=language)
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
