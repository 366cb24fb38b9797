"""Reading the level, or the folder of levels, that a command names."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from app.games import GAMES
from controllers.game_spec import GameSpec
from models.cancel import never_cancel
from models.files.document import Document, Reading
from models.files.recognition import read_as
from models.files.safe_text import printable
from models.play.level_set import LevelSet, read_set
from models.words import tr


def read_file(
    spec: GameSpec[Any], file: str, parse: Callable[[Document], Reading[Any]] | None = None
) -> Reading[Any]:
    """Read a level, with any warnings going to standard error."""
    document = (
        Document.from_text(file, tr("The address"))
        if spec.is_address(file)
        else Document.read(file)
    )
    reading = read_as(spec.files, document, [each.files for each in GAMES], parse)
    _warn(reading.warnings)
    return reading


def read_folder(spec: GameSpec[Any], folder: str) -> LevelSet:
    """Read a folder as a level set."""
    return read_set(Path(folder), [spec.files], [each.files for each in GAMES], never_cancel)


def read_levels(spec: GameSpec[Any], path: str) -> list[tuple[str, str]]:
    """The file name and clean form of one level, or of each in a folder."""
    if not Path(path).is_dir():
        name = tr("From an address") if spec.is_address(path) else Path(path).name
        return [(name, spec.files.load().write(read_file(spec, path).level))]
    found = read_folder(spec, path)
    _warn(found.faults)
    return [(level.file_name, level.text) for level in found.levels.levels]


def _warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(printable(tr("warning: {warning}", warning=warning)), file=sys.stderr)
