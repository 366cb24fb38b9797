"""A folder of layout files, as fleets to fire at."""

from pathlib import Path

from models.battleship.bots.hiders import HIDERS
from models.battleship.level_file import parse
from models.battleship.rules import Fleet, Rules
from models.battleship.rules.fleet import split
from models.files.document import Document
from models.files.errors import LevelError, Problem
from models.words import tr

SUFFIXES = (".txt", ".csv", ".tsv", "")
NOTES = ("readme", "licence", "license")


def hider_named(name: str, rules: Rules) -> str | tuple[Fleet, ...]:
    """A built-in hider's name, or else the fleets in the folder of that name."""
    if name in HIDERS:
        return name
    if not name or not Path(name).is_dir():
        cause = tr(
            "this is neither a folder nor a hider: choose from {hiders}", hiders=", ".join(HIDERS)
        )
        raise LevelError(Problem(name, None, cause))
    return _read_fleets(Path(name), rules)


def _read_fleets(folder: Path, rules: Rules) -> tuple[Fleet, ...]:
    """The fleet in each layout file, in order of name. Raises LevelError for any that is wrong."""
    fleets = []
    for path in sorted(filter(_is_layout, folder.iterdir()), key=lambda path: path.name):
        fleet = split(parse(Document.read(path)).level, rules)
        if fleet is None:
            lengths = ", ".join(map(str, rules.lengths))
            cause = tr("its spots do not make straight ships of {lengths}", lengths=lengths)
            raise LevelError(Problem(path.name, None, cause))
        fleets.append(fleet)
    if not fleets:
        raise LevelError(Problem(str(folder), None, tr("there are no layout files in this folder")))
    return tuple(fleets)


def _is_layout(path: Path) -> bool:
    """Whether a file is meant as a layout, rather than hidden, or a note, or something else."""
    name = path.name.lower()
    return path.is_file() and path.suffix.lower() in SUFFIXES and not name.startswith((".", *NOTES))
