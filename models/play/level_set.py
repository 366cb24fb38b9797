"""A player's folder of level files, played like a campaign."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from models.cancel import CancelCheck
from models.files.document import Document
from models.files.errors import LevelError, Problem, problems_of
from models.files.recognition import FileKind, read_as, recognise
from models.files.safe_text import printable
from models.play.campaign import CampaignLevel, Chapter, LevelList
from models.play.level_ids import former_set_level_id, set_level_id
from models.words import either, plural, tr, tr_noop

MOST_FILES = 200
_CLUTTER = re.compile(r"\..*|~\$.*|.*~|desktop\.ini|thumbs\.db", re.IGNORECASE)
"""What systems and editors leave in a folder unasked."""


class LevelSet(NamedTuple):
    """The levels of one game in a folder, and why each of its other files is not among them."""

    folder: Path
    kind: FileKind
    levels: LevelList
    faults: tuple[Problem, ...]
    new_ids: Mapping[str, str]
    """Each level's id, by the one that release 2 gave it."""


def read_set(
    folder: Path, wanted: Sequence[FileKind], kinds: Sequence[FileKind], check: CancelCheck
) -> LevelSet:
    """Read a folder as that of the ``wanted`` kinds of which it has most.

    Raises OSError if it does not open, and LevelError if it has no level that can be played.
    """
    files = sorted(
        (file for file in folder.iterdir() if file.is_file() and not _CLUTTER.fullmatch(file.name)),
        key=lambda file: _natural_order(file.name),
    )
    folder = folder.resolve()
    name = printable(folder.name or str(folder))
    kind = _commonest(files[:MOST_FILES], wanted, kinds, check)
    games = either(tr(each.description) for each in wanted)
    cause = tr("no file in this folder can be played as {kinds}", kinds=games)
    if kind is None:
        raise LevelError(Problem(name, None, cause))
    levels: list[CampaignLevel] = []
    faults: list[Problem] = []
    copies = Counter[str]()
    new_ids = {}
    for file in files[:MOST_FILES]:
        check()
        try:
            reading = read_as(kind, Document.read(file), kinds)
        except (OSError, LevelError) as error:
            faults += problems_of(error)
            continue
        text = kind.load().write(reading.level)
        level_id = set_level_id(text, copies[text])
        new_ids[former_set_level_id(name, text, copies[text])] = level_id
        copies[text] += 1
        stem = printable(file.stem)
        title = partial(tr, tr_noop("{level}, from {folder}"), level=stem, folder=name)
        levels.append(
            CampaignLevel(level_id, stem, "", title, folder, file.name, {}, text, reading.warnings)
        )
    if len(files) > MOST_FILES:
        unread = tr("only the first {most} of its files were read", most=MOST_FILES)
        faults.append(Problem(name, None, unread))
    if not levels:
        raise LevelError(Problem(name, None, cause), *faults)
    about = plural(len(levels), "{count} level", "{count} levels")
    chapter = Chapter(name, about, "folder-outline", tuple(levels))
    return LevelSet(folder, kind, LevelList((chapter,)), tuple(faults), new_ids)


def read_again(
    folder: Path, wanted: Sequence[FileKind], kinds: Sequence[FileKind], check: CancelCheck
) -> LevelSet | None:
    """A set that was open once, unless it has gone since."""
    try:
        return read_set(folder, wanted, kinds, check) if folder.is_absolute() else None
    except (OSError, LevelError):
        return None


def _commonest(
    files: Sequence[Path],
    wanted: Sequence[FileKind],
    kinds: Sequence[FileKind],
    check: CancelCheck,
) -> FileKind | None:
    """The wanted kind that most of the files look like, if any does."""
    if len(wanted) == 1:
        return wanted[0]
    votes = Counter[FileKind]()
    for file in files:
        check()
        try:
            votes[recognise(Document.read(file), kinds)] += 1
        except (OSError, LevelError):
            continue  # It is read again, and then listed with its cause.
    return next((kind for kind, _ in votes.most_common() if kind in wanted), None)


def _natural_order(name: str) -> list[str]:
    """A key by which ``2.txt`` comes before ``10.txt``."""
    return [part.zfill(20) for part in re.split(r"(\d+)", name.casefold())]
