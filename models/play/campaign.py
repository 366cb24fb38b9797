"""A game's named levels, in the order they are meant to be played."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from models.files.errors import Problem
from models.play.json_forms import JsonForms
from models.play.play import MOST_STARS
from models.play.record import OptionsT, Start
from models.words import plural, tr

_PREFIX = "campaign/"


class CampaignSpec(NamedTuple):
    """Where a campaign is, and what its levels are called."""

    folder: Path
    level_title: str
    """With the fields ``number`` and ``name``."""


class CampaignLevel(NamedTuple):
    """One level of a campaign or a set. It can be listed without its game being loaded."""

    id: str
    name: str
    lesson: str
    """It is stored with the game, so it goes through ``tr`` only when shown."""
    make_title: Callable[[], str]
    """Home lists every level, and shows the title of one."""
    folder: Path
    file_name: str
    written_options: Mapping[str, Any]
    text: str = ""
    """The level in its clean form, if its file is a player's and may not be."""
    warnings: tuple[Problem, ...] = ()

    @property
    def title(self) -> str:
        """What a game of it is called."""
        return self.make_title()

    def start(self, game: str, forms: JsonForms[OptionsT]) -> Start[OptionsT]:
        """What a game of this level begins from."""
        options = forms.read_options({"lesson": self.lesson, **self.written_options})
        text = self.text or (self.folder / self.file_name).read_text(encoding="utf-8")
        return Start(game, text, self.title, options, self.id)


class Chapter(NamedTuple):
    """Some levels that share an idea. ``icon`` is the name of one in the icon font."""

    name: str
    about: str
    icon: str
    levels: tuple[CampaignLevel, ...]
    heading: str = ""
    """The name of a new part of the list, if this chapter begins one."""


class LevelList:
    """Chapters of levels, and how far a player has come in them."""

    def __init__(self, chapters: tuple[Chapter, ...]) -> None:
        self.chapters = chapters
        self.levels = tuple(level for chapter in chapters for level in chapter.levels)

    def first_unwon(self, stars: Mapping[str, int]) -> CampaignLevel | None:
        """The earliest level that has no star yet."""
        return next((level for level in self.levels if not stars.get(level.id)), None)

    def tally(self, stars: Mapping[str, int]) -> str:
        """How far the player has come, such as ``7 of 24 won · 18 stars``."""
        earned = [stars[level.id] for level in self.levels if stars.get(level.id)]
        total = plural(sum(earned), "{count} star", "{count} stars")
        return tr(
            "{won} of {levels} won · {stars}", won=len(earned), levels=len(self.levels), stars=total
        )

    def praise(self, level_id: str, stars: Mapping[str, int]) -> str:
        """A word for the last level of a chapter in which all are won, or else nothing."""
        for name, _, _, levels, _ in self.chapters:
            earned = [stars.get(level.id, 0) for level in levels]
            if levels[-1].id == level_id and all(earned):
                most = MOST_STARS * len(earned)
                return plural(
                    most,
                    "You have finished “{name}”, with {stars} of {count} star!",
                    "You have finished “{name}”, with {stars} of {count} stars!",
                    name=name,
                    stars=sum(earned),
                )
        return ""

    def after(self, level_id: str) -> CampaignLevel | None:
        """The level that follows this one, if it is in the list and not the last."""
        ids = [level.id for level in self.levels[:-1]]
        return self.levels[ids.index(level_id) + 1] if level_id in ids else None


class Campaign(LevelList):
    """The chapters listed in a folder's ``campaign.json``. Level numbers run on.

    Each level has a permanent ``id``, a ``name``, a ``file`` in the same folder, the ``lesson``
    that it teaches in one sentence, and optionally the ``options`` it is played with.
    """

    def __init__(self, spec: CampaignSpec) -> None:
        numbers = count(1)
        chapters = tuple(
            Chapter(
                tr(chapter["name"]),
                tr(chapter["about"]),
                chapter["icon"],
                tuple(_level(spec, entry, next(numbers)) for entry in chapter["levels"]),
                tr(chapter["heading"]) if "heading" in chapter else "",
            )
            for chapter in json.loads((spec.folder / "campaign.json").read_text(encoding="utf-8"))
        )
        super().__init__(chapters)


def _level(spec: CampaignSpec, entry: Mapping[str, Any], number: int) -> CampaignLevel:
    name = tr(entry["name"])
    return CampaignLevel(
        _PREFIX + entry["id"],
        name,
        entry["lesson"],
        partial(tr, spec.level_title, number=number, name=name),
        spec.folder,
        entry["file"],
        entry.get("options", {}),
    )
