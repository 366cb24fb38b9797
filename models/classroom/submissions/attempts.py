"""Which of a student's files are attempts at the task, and which one is to be marked."""

from collections.abc import Callable, Container

from models.classroom.submissions import names
from models.classroom.submissions.download import is_document
from models.classroom.submissions.owners import File

SAME_TIME = 60
"""Seconds. Files that were copied or cloned together differ by less."""


def attempts(files: list[File], game: str, handed_out: Container[bytes]) -> list[File]:
    """The versions of a student's program, among all her files.

    ``handed_out`` is what much of the class has alike. Each reason to pass a file over is weighed
    in turn, the strongest first, and is ignored if it would leave her with nothing.
    """
    code = [file for file in files if file.source and not _is_not_hers(file, handed_out)]
    programs = _passing_over(
        code,
        lambda file: not is_program(file, code),
        lambda file: file.is_test,
        lambda file: _is_for_another_game(file, game),
        _is_abandoned,
    )
    her_own = _passing_over(programs, lambda file: file.data in handed_out, _is_named_as_spare)
    chosen = _passing_over(her_own, lambda file: _is_imported(file, her_own))
    return _with_other_versions(chosen, programs, code)


def latest(files: list[File]) -> File:
    """The last to come in: by Canvas's numbers, then by the files' times, then by their names."""
    files = _passing_over(files, lambda file: not file.late)
    serial = max(file.serial for file in files)
    files = [file for file in files if file.serial == serial]
    newest = max(file.upload.modified for file in files)
    return max((file for file in files if newest - file.upload.modified < SAME_TIME), key=_order)


def may_be_later_work(file: File, program: File) -> bool:
    """Whether a file that was not marked is a newer program, or could not be read and may be."""
    upload = file.upload
    newer_by = upload.modified - program.upload.modified
    if upload.problem:
        return newer_by > -SAME_TIME and not (upload.clutter or is_document(upload.origin))
    is_newer = newer_by >= SAME_TIME or file.serial > program.serial
    return is_newer and file.is_entry and program.module not in file.modules


def _passing_over(files: list[File], *reasons: Callable[[File], bool]) -> list[File]:
    for reason in reasons:
        files = [file for file in files if not reason(file)] or files
    return files


def _is_not_hers(file: File, handed_out: Container[bytes]) -> bool:
    """Whether it is the teacher's example or test, or one of our bots in a copy of Recess."""
    is_example = file.data in handed_out and (file.is_test or _is_named_as_spare(file))
    return is_example or "models/battleship/" in "/".join(file.path)


def _is_for_another_game(file: File, game: str) -> bool:
    return bool(file.words & (names.GAME_WORDS - {game}))


def _is_abandoned(file: File) -> bool:
    """Whether it is named as an old copy, or is a stub that was never filled in."""
    is_stub = b"NotImplementedError" in file.data and b"return" not in file.data
    return is_stub or bool(file.words & names.OLD_WORDS)


def _is_named_as_spare(file: File) -> bool:
    return bool(file.words & names.SPARE_WORDS)


def _is_imported(file: File, files: list[File]) -> bool:
    return any(file.module in other.modules - {other.module} for other in files)


def _with_other_versions(chosen: list[File], programs: list[File], code: list[File]) -> list[File]:
    """Add a program's ``_v2``, and any file that was handed in again under one of their names."""
    unversioned = set(map(_unversioned, chosen))
    paths = {file.restored for file in programs if _unversioned(file) in unversioned}
    return [file for file in code if file.restored in paths]


def _unversioned(file: File) -> tuple[str, ...]:
    return *file.path[:-1], names.without_version(file.stem)


def _order(file: File) -> tuple[object, ...]:
    is_plain = file.path[-1].endswith(".py")
    return names.version_of(file.path), is_plain, names.is_anonymous(file.stem), -len(file.path)


def is_program(file: File, code: list[File]) -> bool:
    """Whether a file has the function that is called, or extends a class of one that has."""
    bases = file.source.bases if file.source else frozenset()
    return file.is_entry or any(other.is_entry and other.module in bases for other in code)
