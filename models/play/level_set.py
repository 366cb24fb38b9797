"""A player's folder of level files, played like a campaign."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from models.cancel import CancelCheck
from models.files.document import Document
from models.files.errors import LevelError, Problem, problems_of
from models.files.recognition import FileKind, read_as, recognise
from models.files.safe_text import printable
from models.play.campaign import CampaignLevel, Chapter, LevelList
from models.words import either, plural

PREFIX = "set/"
MOST_FILES = 200
_CLUTTER = re.compile(r"\..*|~\$.*|.*~|desktop\.ini|thumbs\.db", re.IGNORECASE)
"""What systems and editors leave in a folder unasked."""


class LevelSet(NamedTuple):
    """The levels of one game in a folder, and why each of its other files is not among them."""

    folder: Path
    kind: FileKind
    levels: LevelList
    faults: tuple[Problem, ...]


def read_set(
    folder: Path, wanted: Sequence[FileKind], kinds: Sequence[FileKind], checkpoint: CancelCheck
) -> LevelSet:
    """Read a folder as that of the ``wanted`` kinds of which it has most.

    Raises OSError if it does not open, and LevelError if it has no level that can be played.
    """
    files = sorted(
        (file for file in folder.iterdir() if file.is_file() and not _CLUTTER.fullmatch(file.name)),
        key=lambda file: _as_people_count(file.name),
    )
    folder = folder.resolve()
    name = printable(folder.name or str(folder))
    kind = _commonest(files[:MOST_FILES], wanted, kinds, checkpoint)
    cause = f"no file in this folder can be played as {either(k.description for k in wanted)}"
    if kind is None:
        raise LevelError(Problem(name, None, cause))
    levels: list[CampaignLevel] = []
    faults: list[Problem] = []
    copies = Counter[str]()
    for file in files[:MOST_FILES]:
        checkpoint()
        try:
            reading = read_as(kind, Document.read(file), kinds)
        except (OSError, LevelError) as error:
            faults += problems_of(error)
            continue
        text, stem = kind.load().write(reading.level), printable(file.stem)
        # Stars follow a level when its file is renamed or its folder moved, but not an edit.
        mark = hashlib.sha256(f"{name}\n{copies[text]}\n{text}".encode(errors="replace"))
        copies[text] += 1
        level_id, title = PREFIX + mark.hexdigest()[:20], f"{stem}, from {name}"
        levels.append(CampaignLevel(level_id, stem, "", title, file, {}, text, reading.warnings))
    if len(files) > MOST_FILES:
        faults.append(Problem(name, None, f"only the first {MOST_FILES} of its files were read"))
    if not levels:
        raise LevelError(Problem(name, None, cause), *faults)
    about = plural(len(levels), "{count} level", "{count} levels")
    chapter = Chapter(name, about, "folder-outline", tuple(levels))
    return LevelSet(folder, kind, LevelList((chapter,)), tuple(faults))


def read_again(
    folder: Path, wanted: Sequence[FileKind], kinds: Sequence[FileKind], checkpoint: CancelCheck
) -> LevelSet | None:
    """A set that was open once, unless it has gone since."""
    try:
        return read_set(folder, wanted, kinds, checkpoint) if folder.is_absolute() else None
    except (OSError, LevelError):
        return None


def _commonest(
    files: Sequence[Path],
    wanted: Sequence[FileKind],
    kinds: Sequence[FileKind],
    checkpoint: CancelCheck,
) -> FileKind | None:
    """The wanted kind that most of the files look like, if any does."""
    if len(wanted) == 1:
        return wanted[0]
    votes = Counter[FileKind]()
    for file in files:
        checkpoint()
        try:
            votes[recognise(Document.read(file), kinds)] += 1
        except (OSError, LevelError):
            continue  # It is read again, and then listed with its cause.
    return next((kind for kind, _ in votes.most_common() if kind in wanted), None)


def _as_people_count(name: str) -> list[str]:
    """A key by which ``2.txt`` comes before ``10.txt``."""
    return [part.zfill(20) for part in re.split(r"(\d+)", name.casefold())]
