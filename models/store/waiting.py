"""What has yet to be written, laid over what the file holds so that readers see it already."""

from collections.abc import Mapping
from typing import Any

from models.files.draft import SavedDraft
from models.play.play import Play
from models.store.changes import Changes, Saved, Snapshot
from models.store.history import HistoryEntry


class Waiting:
    """Changes stay here until the file is known to have them."""

    def __init__(self) -> None:
        self.plays: dict[Play[Any], float] = {}
        """Each with the time of its latest move."""
        self.settings: dict[str, Any] = {}
        self.drafts: dict[str, SavedDraft] = {}
        self.outgrown_plays: list[Play[Any]] = []
        self.outgrown_drafts: list[SavedDraft] = []

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def changes(self) -> Changes:
        """All of it, frozen."""
        plays = tuple(Snapshot.of(play, when) for play, when in self.plays.items())
        outgrown = tuple(map(Saved.of, self.outgrown_plays)), tuple(self.outgrown_drafts)
        return Changes(plays, dict(self.settings), dict(self.drafts), *outgrown)

    def strike_off(self, changes: Changes, plays: Mapping[Play[Any], Saved]) -> None:
        """Forget what has been written, unless it has changed again since."""
        for play, saved in plays.items():
            play.id, play.saved, play.saved_at = saved
            if play.saved == len(play.events):
                self.plays.pop(play, None)
        self.settings = _without(self.settings, changes.settings)
        self.drafts = _without(self.drafts, changes.drafts)
        del self.outgrown_plays[: len(changes.outgrown_plays)]
        del self.outgrown_drafts[: len(changes.outgrown_drafts)]

    def entries(
        self, stored: list[HistoryEntry], match: Mapping[str, object]
    ) -> list[HistoryEntry]:
        """The stored entries that match, with those that wait, newest first."""
        if not self.plays:
            return stored
        waiting = {play.id: HistoryEntry.of(play, when) for play, when in self.plays.items()}
        found = [entry for entry in stored if entry.id not in waiting]
        found += [e for e in waiting.values() if match.items() <= e._asdict().items()]
        return sorted(found, key=lambda entry: -entry.updated)

    def stars(self, stored: Mapping[str, int], game: str) -> dict[str, int]:
        """A game's stored awards, with those that wait."""
        stars = dict(stored)
        for play in self.plays:
            level_id = play.start.level_id
            if play.start.game == game and level_id and play.earned:
                stars[level_id] = max(stars.get(level_id, 0), play.earned.stars)
        return stars

    def drafts_of(self, stored: list[SavedDraft], game: str) -> list[SavedDraft]:
        """A game's stored drafts, with those that wait, newest first."""
        drafts = {draft.id: draft for draft in stored} | self.drafts
        kept = (d for d in drafts.values() if d.game == game and d not in self.outgrown_drafts)
        return sorted(kept, key=lambda draft: -draft.updated)


def _without(now: Mapping[str, Any], written: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if key not in written or written[key] != value}
