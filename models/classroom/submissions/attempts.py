"""Which files are attempts at the task, and which of a student's is to be marked."""

from collections import defaultdict
from collections.abc import Callable, Container

from models.classroom.host.libraries import is_library
from models.classroom.submissions import names
from models.classroom.submissions.names import Owner
from models.classroom.submissions.owners import File, Owned, owner_called

SAME_TIME = 60
"""Seconds. Files that were copied or cloned together differ by less."""
MOST_ATTEMPTS = 3
"""More loose files of one name than this are different students'."""


def loose_entrants(owned: Owned) -> dict[Owner, list[File]]:
    """The loose files that get a row, with those together that are one student's attempts.

    An attempt that has the name of a student with a folder is added to that student's files.
    """
    code = [file for file in owned.loose if file.source and len(file.path) == 1]
    files = [file for file in code if _stands_alone(file, code)]
    stems = {file.in_section(names.without_copy(file.stem)).casefold() for file in files}
    groups = defaultdict(list)
    for file in files:
        stem = file.in_section(names.without_version(file.stem))
        if stem.casefold() not in stems and not owner_called(owned, stem):
            stem = file.in_section(names.without_copy(file.stem))
        groups[stem.casefold()].append(file)
    entrants: dict[Owner, list[File]] = {}
    for stem, group in groups.items():
        if owner := owner_called(owned, stem):
            owned.students[owner] += group
        elif names.is_anonymous(stem.rpartition("/")[2]) or len(group) > MOST_ATTEMPTS:
            entrants |= {Owner(file.in_section(file.path[0])): [file] for file in group}
        else:
            entrants[Owner(min((file.in_section(file.path[0]) for file in group), key=len))] = group
    return entrants


def attempts(files: list[File], game: str, handed_out: Container[bytes]) -> list[File]:
    """Those of a student's files that may be her work. ``handed_out`` is what many have alike."""
    # Some hand in a copy of Recess with their work, and so all our own bots.
    code = [f for f in files if f.source and "models/battleship/" not in "/".join(f.path)]
    code = [file for file in code if not (file.data in handed_out and _is_spare(file))]
    found = _narrowed(code, lambda file: _is_program(file, code))
    found = _narrowed(found, lambda file: not file.is_test)
    found = _narrowed(found, lambda file: not file.words & names.GAME_WORDS - {game})
    found = _narrowed(found, lambda file: not (file.words & names.OLD_WORDS or _is_stub(file)))
    versions = found
    found = _narrowed(found, lambda file: file.data not in handed_out)
    found = _narrowed(found, lambda file: not file.words & names.SPARE_WORDS)
    imported = {name for file in found for name in file.modules - {file.module}}
    found = _narrowed(found, lambda file: file.module not in imported)
    # A file that was handed in again replaces its earlier self, whatever is in it.
    found += [file for file in versions if _unversioned(file) in map(_unversioned, found)]
    return [file for file in code if file.restored in {each.restored for each in found}]


def latest(files: list[File]) -> File:
    """The last to come in: by Canvas's numbers, then by the files' times, then by their names."""
    files = _narrowed(files, lambda file: bool(file.late))
    serial = max(file.serial for file in files)
    files = [file for file in files if file.serial == serial]
    newest = max(file.upload.modified for file in files)
    return max((file for file in files if newest - file.upload.modified < SAME_TIME), key=_order)


def _is_spare(file: File) -> bool:
    return file.is_test or bool(file.words & names.SPARE_WORDS)


def _is_stub(file: File) -> bool:
    return b"NotImplementedError" in file.data and b"return" not in file.data


def _unversioned(file: File) -> tuple[str, ...]:
    return *file.path[:-1], names.without_version(file.stem)


def _order(file: File) -> tuple[object, ...]:
    is_plain = file.path[-1].endswith(".py")
    return names.version_of(file.path), is_plain, names.is_anonymous(file.stem), -len(file.path)


def _narrowed(files: list[File], keep: Callable[[File], bool]) -> list[File]:
    return list(filter(keep, files)) or files


def _is_program(file: File, code: list[File]) -> bool:
    """Whether a file has the function that is called, or extends a class of one that has."""
    bases = file.source.bases if file.source else frozenset()
    return file.is_entry or any(other.is_entry and other.module in bases for other in code)


def _stands_alone(file: File, code: list[File]) -> bool:
    """Whether a loose file is someone's work, and not a helper or a test."""
    near = [other for other in code if file.can_reach(other) or other.can_reach(file)]
    others = [other for other in near if other.module != file.module]
    tried_out = [other for other in others if other.module in file.modules]
    if file.is_test and (tried_out or not file.is_entry):
        return False
    if _is_program(file, code):
        return True
    is_helper = any(file.module in other.modules and not other.is_test for other in others)
    is_runner = any(other.is_entry and not is_library(other.module) for other in tried_out)
    words = names.words_in(file.module)
    is_spare = file.stem.startswith("__") or (bool(words) and words <= names.SPARE_WORDS)
    return not (is_helper or is_runner or is_spare)
