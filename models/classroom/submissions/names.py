"""What a file's name tells: whose it is, what it was called, and which attempt it is."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from models.classroom.private_copy import Parts

_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_(?:file|onlinetext|comments)_?(.*)")
_CANVAS = re.compile(
    r"(.+?)_(late_)?(\d{2,})_(?:([1-9]\d{2,})_(.+)|((?:text|link)\.html))", re.IGNORECASE
)
_COPY = re.compile(r"(?: ?\(\d+\)|(?: -)? copy(?: \d+)?)+$", re.IGNORECASE)
_CANVAS_COPY = re.compile(r"(?:-\d{1,2})?(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})?$")
_VERSION = re.compile(r"(?:[ _-]+(?:v?\d{1,2}|final|fixed|new|old|resub\w*))+$", re.IGNORECASE)
_SECTION = re.compile(
    r"\d{1,2}[ _.-]?[a-z]|(year|grade|class|section|period|block)([ _-]+\w{1,3}|\d\w{0,2})",
    re.IGNORECASE,
)
_PERSON = re.compile(r"[^\W\d_]+(?:[ ,.'’-]+[^\W\d_]+)+\.?")

TEST_WORDS = frozenset("test tests testing tester conftest".split())  # noqa: SIM905
OLD_WORDS = frozenset({"old", "backup", "bak"})
SPARE_WORDS = OLD_WORDS | frozenset(
    "draft scratch experiment example examples sample starter template demo "  # noqa: SIM905
    "compare benchmark base helper helpers util utils tools common lib init setup".split()
)
"""Of a file that is kept beside the work, and is not the work itself."""
GAME_WORDS = frozenset({"rush", "backpack", "solitaire"})
TASK_WORDS = GAME_WORDS | frozenset(
    "my bot mybot ai solver solve solution main code player shooter aim untitled submission "  # noqa: SIM905
    "assignment homework hw lab project proj task final new v battleship battleships "
    "knapsack chequers checkers hunter smart random".split()
)
_PAPER_WORDS = frozenset(
    "readme report essay notes writeup instructions brief handout worksheet sheet slides "  # noqa: SIM905
    "rubric marks marking scheme grades feedback answers rules guide syllabus class list "
    "screenshot image img picture photo board diagram for of the and to".split()
)
"""Of a document that is named for what it is, and not for whose it is."""


class Owner(NamedTuple):
    """A student, as the download gives her."""

    name: str
    id: str = ""


class NameTag(NamedTuple):
    """What a course's system has written into a file's path."""

    owner: Owner
    path: Parts
    """The rest of it, which is the student's own."""
    late: bool | None = None
    serial: int = 0
    """Canvas numbers files as they come in."""


def tag_of(parts: Parts) -> NameTag | None:
    """Read a path from Moodle or Canvas."""
    for depth, part in enumerate(parts, 1):
        if found := _MOODLE.fullmatch(part):
            name, number, file = found.groups()
            path = (file, *parts[depth:]) if file else parts[depth:]
            return NameTag(Owner(name, number), path or (part,))
        if found := _CANVAS.fullmatch(part):
            name, late, number, serial, file, page = found.groups()
            path = (file or page, *parts[depth:])
            return NameTag(Owner(name, number), path, bool(late), int(serial or 0))
    return None


def google_tags(paths: Iterable[Parts]) -> dict[Parts, NameTag]:
    """Read ``Ana Smith - bot.py`` and ``bot - Ana Smith.py``, as Google names files."""
    halves = {path: _halves(path) for path in paths if " - " in _COPY.sub("", _top(path)[0])}
    lefts, rights = ({pair[side] for pair in halves.values()} for side in (0, 1))
    usually_first = _likeness(lefts) >= _likeness(rights)
    tags = {}
    for path, (left, right) in halves.items():
        name, file = (left, right) if usually_first else (right, left)
        if is_anonymous(name) and _is_person(file):
            name, file = file, name
        stem, suffix = _top(path)
        copy = stem.removeprefix(_COPY.sub("", stem))
        tags[path] = NameTag(Owner(name), (file + copy + suffix, *path[1:]))
    return tags


def repository_owners(with_code: Collection[str], folders: Iterable[str]) -> dict[str, str]:
    """GitHub Classroom calls a repository ``assignment-user``, and its zip ends in ``-main``."""
    begun = Counter(each[: dash.end()] for each in with_code for dash in re.finditer("-", each))
    usual = (start for start, count in begun.items() if count > max(1, len(with_code) * 2 / 3))
    prefix = max(usual, key=len, default="")
    if all(re.fullmatch(r"\d*|.", e[len(prefix) :]) for e in with_code if e.startswith(prefix)):
        prefix = ""  # These are student-1, student-2 and so on.
    return {each: re.sub("-(main|master)$", "", each.removeprefix(prefix)) for each in folders}


def split_suffixes(name: str) -> tuple[str, str]:
    """For example ``bot`` and ``.py.txt``. In ``ana.lee.py``, only ``.py`` is a suffix."""
    found = re.fullmatch(r"(?is)(.+?)((?:\.py)+(?:\.txt)?|\.tar\.\w+|\.\w{1,6}|)", name)
    return (found[1], found[2]) if found else (name, "")


def without_copy(stem: str) -> str:
    """A name less the ``(1)`` or ``- Copy`` that a second file of that name is given."""
    return _COPY.sub("", stem) or stem


def as_uploaded(stem: str) -> str:
    """The same, and less the ``-1`` that Canvas adds."""
    return _CANVAS_COPY.sub("", without_copy(stem)) or stem


def without_version(stem: str) -> str:
    """A name less its ``_v2`` or ``_final``."""
    return _VERSION.sub("", without_copy(stem)) or stem


def version_of(path: Parts) -> list[float]:
    """A key by which a later attempt's path is greater."""
    marks = re.findall(r"\d{1,9}|copy|final|fixed|new|resub", "/".join(path).lower())
    return [
        int(mark) if mark.isdigit() else 1 if mark == "copy" else float("inf") for mark in marks
    ]


def words_in(name: str) -> set[str]:
    """The words of ``myBot_v2``, in lower case."""
    return set(re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def is_anonymous(stem: str) -> bool:
    """Whether a name is one that any student might give, such as ``my_bot``."""
    words = words_in(without_copy(stem))
    return bool(words) and words <= TASK_WORDS | SPARE_WORDS


def personal_words(stem: str) -> frozenset[str]:
    """What may be a student's name or number: ``ivy`` in ``Ivy_report_v2``."""
    numbers = re.findall(r"\d{5,}", stem)
    words = words_in(without_copy(stem)) - TASK_WORDS - SPARE_WORDS - _PAPER_WORDS - {"py"}
    return frozenset((*words, *numbers))


def is_section(folder: str) -> bool:
    """Whether a name is that of a part of a class, such as ``9A`` or ``Period 3``."""
    return bool(_SECTION.fullmatch(folder))


def _top(path: Parts) -> tuple[str, str]:
    return split_suffixes(path[0]) if len(path) == 1 else (path[0], "")


def _halves(path: Parts) -> tuple[str, str]:
    left, _, right = without_copy(_top(path)[0]).partition(" - ")
    return left.strip(), right.strip()


def _is_person(text: str) -> bool:
    return bool(_PERSON.fullmatch(text)) and not words_in(text) & (
        TASK_WORDS | SPARE_WORDS | {"py"}
    )


def _likeness(names: set[str]) -> tuple[int, int]:
    """How much a side looks like a list of students."""
    return sum(map(_is_person, names)), sum(not is_anonymous(name) for name in names)
