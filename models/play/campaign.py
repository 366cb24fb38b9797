"""A game's named levels, in the order they are meant to be played."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from models.play.record import Start
from models.words import counted

_PREFIX = "campaign/"


class Campaign(NamedTuple):
    """The levels listed in a folder's ``campaign.json``.

    Each entry has a permanent ``id``, a ``name``, a ``file`` in the same folder, the ``lesson``
    that it teaches in one sentence, and optionally the ``options`` it is played with.
    """

    levels: tuple[Start, ...]
    noun: str

    @classmethod
    def read(cls, game: str, noun: str, folder: Path) -> "Campaign":
        """Load a campaign whose levels are each called a ``noun``, such as "Morning"."""
        entries = json.loads((folder / "campaign.json").read_text(encoding="utf-8"))
        return cls(
            tuple(
                Start(
                    game,
                    (folder / entry["file"]).read_text(encoding="utf-8"),
                    f"{noun} {number} · {entry['name']}",
                    _PREFIX + entry["id"],
                    {"lesson": entry["lesson"], **entry.get("options", {})},
                )
                for number, entry in enumerate(entries, 1)
            ),
            noun,
        )

    def first_unwon(self, stars: Mapping[str, int]) -> Start | None:
        """The earliest level that has no star yet."""
        return next((level for level in self.levels if not stars.get(level.level_id)), None)

    def tally(self, stars: Mapping[str, int]) -> str:
        """How far the player has come, such as ``7 of 24 mornings · 18 stars``."""
        earned = [stars[level.level_id] for level in self.levels if stars.get(level.level_id)]
        total = counted(sum(earned), "star")
        return f"{len(earned)} of {len(self.levels)} {self.noun.lower()}s · {total}"

    def after(self, start: Start) -> Start | None:
        """The level that follows this one, if it is in the campaign and not the last."""
        ids = [level.level_id for level in self.levels[:-1]]
        return self.levels[ids.index(start.level_id) + 1] if start.level_id in ids else None
