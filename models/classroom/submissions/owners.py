"""Whose each file of a download is."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from models.classroom.private_copy import Parts
from models.classroom.submissions import names
from models.classroom.submissions.download import Upload, is_archive
from models.classroom.submissions.names import NameTag, Owner
from models.classroom.submissions.source import Source, read_source

SHARED = "shared"
"""The folder whose files are for everyone."""
_LATE = re.compile(r"late( submissions)?|resubmi\w+", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class File:
    """An upload, and what is known of it."""

    upload: Upload
    source: Source | None
    path: Parts
    """Within its owner's files, or else within its section's or the class's."""
    late: bool | None = None
    serial: int = 0
    section: str = ""

    def in_section(self, name: str) -> str:
        """A name such as ``9A/ana``, which keeps her apart from the Ana of 9B."""
        return f"{self.section}/{name}" if self.section else name

    def can_reach(self, loose: "File") -> bool:
        """Whether a loose file is in the same section, or above them all."""
        return loose.section in ("", self.section)

    @cached_property
    def stem(self) -> str:
        """Its name, with no suffix."""
        return names.split_suffixes(self.path[-1])[0]

    @cached_property
    def restored(self) -> Parts:
        """Its path as it was before a download or an editor renamed it."""
        suffix = ".py" if self.source else names.split_suffixes(self.path[-1])[1]
        return (*self.path[:-1], names.as_uploaded(self.stem) + suffix)

    @cached_property
    def data(self) -> bytes:
        """What a program is to find in it."""
        return self.source.data if self.source else self.upload.data

    @cached_property
    def is_entry(self) -> bool:
        """Whether it has the function that the league calls."""
        return bool(self.source and self.source.is_entry)

    @cached_property
    def modules(self) -> frozenset[str]:
        """What it imports."""
        return self.source.modules if self.source else frozenset()

    @cached_property
    def module(self) -> str:
        """The name by which it is imported."""
        return names.as_uploaded(self.stem)

    @cached_property
    def words(self) -> set[str]:
        """The words in its path."""
        return names.words_in("/".join(self.path))

    @cached_property
    def is_test(self) -> bool:
        """Whether it is there to try out another file."""
        return bool(self.words & names.TEST_WORDS or self.modules & {"unittest", "pytest"})


@dataclass
class Owned:
    """A download's files by student, and those that have nobody's name on them."""

    students: dict[Owner, list[File]]
    loose: list[File]
    from_google: bool = False
    """There, a file with no name on it is still some student's."""


def by_owner(uploads: list[Upload], function: str) -> Owned:
    """Sort files by the names that Moodle, Canvas, Google or their folders give them."""
    owned = Owned(defaultdict(list), [])
    files = []
    for upload in uploads:
        source = None if upload.problem else read_source(upload.parts[-1], upload.data, function)
        file = File(upload, source, upload.parts)
        if tag := names.tag_of(upload.parts):
            _hand_over(owned, file, tag)
        else:
            files.append(file)
    files = [_out_of_late(file) for file in _unwrapped(files, owned)]
    tagged = bool(owned.students)
    for section in _by_section(files):
        google = {} if tagged else names.google_tags(file.path for file in section)
        _share_out(owned, section, google)
    return owned


def _share_out(owned: Owned, files: list[File], google: dict[Parts, NameTag]) -> None:
    """Give each file of a section to the student whom its name or its folder's names."""
    owned.from_google |= bool(google)
    users = _student_folders([file for file in files if file.path not in google], owned)
    for file in files:
        if file.path in google and not file.upload.clutter:
            _hand_over(owned, file, google[file.path])
        elif (folder := _folder_of(file)) in users:
            _hand_over(owned, file, NameTag(Owner(users[folder]), file.path[1:] or file.path))
        else:
            owned.loose.append(file)


def owner_called(owned: Owned, name: str) -> Owner | None:
    """The only student of this name, however it is spelt: ``Ana Smith`` is ``ana_smith``."""
    found = [each for each in owned.students if _key(each.name) == _key(name)]
    return found[0] if len(found) == 1 else None


def _key(name: str) -> str:
    return re.sub(r"[ _.-]+", " ", name.casefold())


def _hand_over(owned: Owned, file: File, tag: NameTag) -> None:
    owner = tag.owner
    if not owner.id:
        name = file.in_section(owner.name)
        owner = owner_called(owned, name) or Owner(name)
    late = file.late or tag.late
    owned.students[owner].append(replace(file, path=tag.path, late=late, serial=tag.serial))


def _folder_of(file: File) -> str:
    """The folder at the top that a file is in. An archive that did not open stands for one."""
    if len(file.path) > 1:
        return file.path[0]
    return file.stem if is_archive(file.path[0]) else ""


def _unwrapped(files: list[File], owned: Owned) -> list[File]:
    """The same files without the folders that only hold the whole class."""
    while True:
        folders = {_folder_of(file) for file in files} - {""}
        inside = [file for file in files if len(file.path) > 1]
        entries = [file for file in inside if file.is_entry]
        alone = len(entries) == 1 and len(entries[0].path) == 2
        if owned.students:
            wraps = all(each.upload.parts[0] in folders for each, *_ in owned.students.values())
        else:
            wraps = not (alone and names.is_anonymous(entries[0].stem))
        has_code = any(file.source and len(file.path) == 1 for file in files)
        if len(folders) != 1 or has_code or not inside or not wraps:
            return files
        files = [replace(file, path=file.path[1:] or file.path) for file in files]
        if owned.students:
            return files


def _out_of_late(file: File) -> File:
    if len(file.path) > 1 and _LATE.fullmatch(file.path[0]):
        return replace(file, path=file.path[1:], late=file.path[0].lower().startswith("late"))
    return file


def _by_section(files: list[File]) -> list[list[File]]:
    """The files of each section of the class, and those that are in none."""
    sections = _section_folders(files)
    groups = defaultdict(list)
    for file in files:
        top, path = file.path[0], file.path[1:]
        if path and top in sections:
            if len(path) > 1 and path[0] == top:  # 9A.zip has a folder 9A in it.
                path = path[1:]
            groups[top].append(_out_of_late(replace(file, path=path, section=top)))
        else:
            groups[""].append(file)
    return list(groups.values())


def _section_folders(files: list[File]) -> set[str]:
    """The folders at the top that hold several students' work, and not one student's attempts.

    Such a folder has a name like ``9A``, or else every folder has several programs that are
    named as no other folder's are.
    """
    programs: dict[str, set[str]] = defaultdict(set)
    for file in files:
        if file.is_entry and not file.is_test and _folder_of(file) != SHARED:
            inside = file.path[1] if len(file.path) > 2 else file.stem
            programs[_folder_of(file)].add(names.without_version(inside).casefold())
    named = {
        folder: {name for name in found if not names.is_anonymous(name) and name != "src"}
        for folder, found in programs.items()
    }
    uses = Counter(name for found in named.values() for name in found)
    several = all(
        folder and found == programs[folder] and sum(uses[name] == 1 for name in found) > 1
        for folder, found in named.items()
    )
    if several and len(named) > 1:
        return set(named)
    return {folder for folder, found in named.items() if found and names.is_section(folder)}


def _student_folders(files: list[File], owned: Owned) -> dict[str, str]:
    """Each folder at the top with its student's name, but for those that others draw on."""
    folders = {_folder_of(file) for file in files} - {"", SHARED}
    with_entry = {_folder_of(file) for file in files if file.is_entry}
    packages = {file.path[0] for file in files if file.path[1:] == ("__init__.py",)}
    for file in (*files, *(file for own in owned.students.values() for file in own)):
        if file.source:
            wanted = file.modules | {path[0] for path in file.source.paths}
            drawn_on = (wanted - with_entry) | (file.modules & packages)
            folders -= drawn_on - {_folder_of(file)}
    plain = {folder: names.without_copy(folder) for folder in folders}
    with_code = {plain.get(_folder_of(file), "") for file in files if file.source} - {""}
    users = names.repository_owners(with_code, plain.values())
    return {folder: users[name] for folder, name in plain.items()}
