"""Reading a folder or a zip, and the zips within it, into memory."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from models.classroom.private_copy import Parts
from models.files.errors import LevelError, Problem, problems_of
from models.words import tr

MB = 10**6
MOST_IN_A_FILE = 20 * MB
DEEPEST_ZIP = 3


class Quota(NamedTuple):
    """How much may be unpacked."""

    files: int
    size: int


INNER_ZIP = Quota(2_000, 100 * MB)
WHOLE = Quota(50_000, 1000 * MB)

_CLUTTER = re.compile(
    r"\..*|~\$.*|.*~|__MACOSX|__pycache__|desktop\.ini|thumbs\.db|venv|site-packages|node_modules",
    re.IGNORECASE,
)
_DOCUMENT = re.compile(r".*\.(pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|gif|mp4|mov|exe|pyc)", re.I)
_ARCHIVE = re.compile(r".*\.(rar|7z|tar|tgz|tar\.\w+)", re.IGNORECASE)
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError)


@dataclass(frozen=True, eq=False)
class Upload:
    """A file of the download, or a folder that was not opened."""

    origin: str
    """Where the teacher finds it."""
    parts: Parts
    """The same, with each zip as a folder."""
    data: bytes = b""
    modified: float = 0.0
    problem: str = ""
    """Why it was not read."""
    clutter: bool = False
    """Whether it is hidden, or was made by a system or a tool."""


class _Entry(NamedTuple):
    """A file that is yet to be read."""

    parts: Parts
    size: int = 0
    modified: float = 0.0
    read: Callable[[], bytes] = bytes
    problem: str = ""


def read_download(path: Path) -> list[Upload]:
    """Every file in a folder or a zip. Raises LevelError or OSError if it cannot be used."""
    if not path.exists():
        raise LevelError(Problem(str(path), None, tr("there is no such folder or zip")))
    try:
        if path.is_dir():
            return _unpack(_in_folder(path, ()), WHOLE, 0)
        with zipfile.ZipFile(path) as archive:
            return _unpack(_in_zip(archive), WHOLE, 0)
    except _TooMuch as error:
        raise LevelError(Problem(str(path), None, str(error))) from None
    except _BAD_ZIP:
        cause = tr("this is neither a folder nor a zip that opens")
        raise LevelError(Problem(str(path), None, cause)) from None


class _TooMuch(Exception):
    """A quota has been passed."""


def _unpack(entries: Iterable[_Entry], quota: Quota, depth: int) -> list[Upload]:
    uploads: list[Upload] = []
    size = 0
    for entry in entries:
        found = _uploads_of(entry, depth)
        uploads += found
        size += sum(len(upload.data) for upload in found)
        if len(uploads) > quota.files or size > quota.size:
            limits = {"files": quota.files, "size": quota.size // MB}
            raise _TooMuch(tr("it has more than {files:,} files or {size:,} MB", **limits))
    return uploads


def _uploads_of(entry: _Entry, depth: int) -> list[Upload]:
    """The file itself or, for a zip, the files in it."""
    origin = "/".join(entry.parts)
    *folders, name = entry.parts
    is_zip = name.lower().endswith(".zip")
    skipped = partial(Upload, origin, entry.parts, modified=entry.modified)
    if _CLUTTER.fullmatch(name):
        return [skipped(problem=tr("it is hidden, or a tool made it"), clutter=True)]
    if problem := entry.problem or _why_unread(name, entry.size, depth, is_zip=is_zip):
        return [skipped(problem=problem)]
    try:
        if not is_zip:
            return [Upload(origin, entry.parts, entry.read(), entry.modified)]
        with zipfile.ZipFile(io.BytesIO(entry.read())) as archive:
            inner = _unpack(_in_zip(archive), INNER_ZIP, depth + 1)
    except OSError as error:
        return [skipped(problem=problems_of(error)[0].cause)]
    except _TooMuch as error:
        return [skipped(problem=str(error))]
    except _BAD_ZIP:
        return [skipped(problem=tr("it is damaged or has a password, so unpack it by hand"))]
    top = (*folders, name[:-4])
    return [
        Upload(f"{origin}/{u.origin}", top + u.parts, u.data, u.modified, u.problem, u.clutter)
        for u in inner
    ] or [skipped(problem=tr("it is empty"))]


def is_archive(name: str) -> bool:
    """Whether a file may have a program packed in it."""
    return bool(_ARCHIVE.fullmatch(name)) or name.lower().endswith(".zip")


def is_document(name: str) -> bool:
    """Whether a file is for people to look at, so that it is not read."""
    return bool(_DOCUMENT.fullmatch(name))


def _why_unread(name: str, size: int, depth: int, *, is_zip: bool) -> str:
    most = INNER_ZIP.size if is_zip else MOST_IN_A_FILE
    if is_document(name):
        return tr("it is not Python")
    if _ARCHIVE.fullmatch(name):
        return tr("only zips are opened, so unpack it by hand")
    if size > most:
        return tr("it is larger than {size} MB", size=most // MB)
    if is_zip and depth >= DEEPEST_ZIP:
        return tr("it is a zip within too many others, so unpack it by hand")
    return ""


def _in_folder(folder: Path, parts: Parts) -> Iterator[_Entry]:
    paths = sorted(folder.iterdir())
    if parts and not paths:
        yield _Entry((*parts, ""), problem=tr("it is empty"))
    for path in paths:
        here = (*parts, path.name)
        if path.is_symlink() and (parts or not path.is_file()):  # At the top, it is the teacher's.
            yield _Entry(here, problem=tr("it is a link, which may lead to another's files"))
        elif path.is_file():
            facts = path.stat()
            yield _Entry(here, facts.st_size, facts.st_mtime, path.read_bytes)
        elif _CLUTTER.fullmatch(path.name) or not (path.is_dir() and os.access(path, os.R_OK)):
            yield _Entry(here, problem=tr("it cannot be read"))
        else:
            yield from _in_folder(path, here)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[_Entry]:
    named = {_parts_of(member): member for member in archive.infolist()}
    folders = {parts[:end] for parts in named for end in range(len(parts))}
    clutter = set()
    for parts, member in sorted(named.items()):
        if ends := [n for n, part in enumerate(parts, 1) if _CLUTTER.fullmatch(part)]:
            clutter.add(parts[: ends[0]])
        elif not member.is_dir() and parts:
            read = partial(_read_member, archive, member)
            yield _Entry(parts, member.file_size, _time_of(member), read)
        elif parts and parts not in folders:
            yield _Entry((*parts, ""), problem=tr("it is empty"))
    yield from map(_Entry, sorted(clutter))


def _parts_of(member: zipfile.ZipInfo) -> Parts:
    """A member's path. Like ``unzip``, it drops whatever would lead out of the folder."""
    name = member.filename
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()  # A Mac writes UTF-8, and does not say so.
    return tuple(p for p in re.split(r"[/\\]", name) if not re.fullmatch(r"\.{0,2}|\w:", p))


def _time_of(member: zipfile.ZipInfo) -> float:
    try:
        return datetime(*member.date_time).timestamp()
    except (ValueError, OSError):
        return 0.0


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # The library unpacks any other kind with no limit on its size.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
