"""One submission for each student in a download, and an account of every file."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from models.classroom.entry_points import defines
from models.classroom.host.libraries import is_library
from models.classroom.private_copy import Parts
from models.classroom.process import Program
from models.classroom.submissions import names
from models.classroom.submissions.attempts import attempts, latest, may_be_later_work
from models.classroom.submissions.download import read_download
from models.classroom.submissions.helpers import Gathered, gather
from models.classroom.submissions.loose import loose_documents, loose_entrants
from models.classroom.submissions.names import Owner
from models.classroom.submissions.owners import SHARED, File, Owned, by_owner
from models.files.errors import LevelError, Problem
from models.words import either, listed, sentences, tr

HANDED_OUT = 3
"""A file that half the class, and at least so many, have alike is taken for the teacher's."""


@dataclass(frozen=True, eq=False)
class Submission:
    """What one student is marked on."""

    download: str
    name: str
    id: str = ""
    late: bool | None = None
    file: str = ""
    """Where her program is in the download."""
    main: Parts = ()
    files: Mapping[Parts, bytes] = field(default_factory=dict, repr=False)
    ours: frozenset[str] = frozenset()
    """The full names of what it takes from Recess."""
    notes: tuple[str, ...] = ()
    unmarked: str = ""
    """Why it cannot be run, if it cannot."""
    confined: bool = True
    has_namesake: bool = False

    def program(self, host: str) -> Program:
        """What is run, in a private copy."""
        return Program(host, Path(*self.main), "", self.files, self.confined)


class FileUse(NamedTuple):
    """What became of a file. The use is ``bot``, ``helper`` or ``skipped``."""

    file: str
    use: str
    students: list[str]
    name: str
    """Its name as its author gave it."""
    cause: str = ""
    clutter: bool = False


class ClassWork(NamedTuple):
    """A download, read."""

    submissions: list[Submission]
    files: list[FileUse]


def read_class(download: str, game: str, *, confined: bool = True) -> ClassWork:
    """Read a folder or a zip for a league in this game. Raises LevelError or OSError."""
    owned = by_owner(read_download(Path(download)), "aim" if game == "battleship" else "solve")
    reader = _Reader(owned, game)
    code = [file for files in reader.students.values() for file in files if file.source]
    if cause := _why_not_for(game, code):
        raise LevelError(Problem(download, None, cause))
    namesakes = Counter(owner.name for owner in reader.students)
    submissions = [
        replace(
            reader.submission(owner, download),
            confined=confined,
            has_namesake=namesakes[owner.name] > 1,
        )
        for owner in reader.students
    ]
    return ClassWork(submissions, reader.account())


def read_student(download: str, student: str, game: str, *, confined: bool) -> Submission:
    """One student's submission, by name or id. Raises LevelError if there is none to run."""
    everyone = read_class(download, game, confined=confined).submissions
    found = [each for each in everyone if student in (each.name, each.id)]
    if not found:
        known = ", ".join(each.name for each in everyone)
        cause = tr("nobody is called {name}: choose from {names}", name=student, names=known)
        raise LevelError(Problem(download, None, cause))
    if len(found) > 1:
        ids = listed(each.id for each in found)
        cause = tr(
            "several students are called {name}: give an id, from {ids}", name=student, ids=ids
        )
        raise LevelError(Problem(download, None, cause))
    if found[0].unmarked:
        raise LevelError(Problem(student, None, found[0].unmarked))
    return found[0]


def _why_not_for(game: str, code: list[File]) -> str:
    """Why these files make no league in this game, if nobody has written a program for it."""
    if not code:
        return tr("there are no .py files to mark here")
    if any(file.is_entry for file in code):
        return ""
    texts = [file.data.decode("utf-8-sig", "replace") for file in code]
    if any(defines(text, "solve") for text in texts):
        return tr("these are solvers, so name their puzzle: --game rush, backpack or solitaire")
    if any(defines(text, "aim") for text in texts):
        return tr("these are Battleship bots, so leave out --game")
    return ""


class _Reader:
    """Chooses each student's program and helpers."""

    def __init__(self, owned: Owned, game: str) -> None:
        self._owned = owned
        self._nameless = loose_entrants(owned)
        self.students = {**owned.students, **self._nameless}
        self.students |= loose_documents(owned, self.students)
        copies = Counter(d for own in owned.students.values() for d in {f.data for f in own})
        many = max(HANDED_OUT, len(owned.students) / 2)
        self._handed_out = {data for data, count in copies.items() if data and count >= many}
        loose = [file for file in owned.loose if not file.upload.problem]
        self._attempts: dict[Owner, list[File]] = {}
        self._gathered: dict[Owner, Gathered] = {}
        self._users: dict[File, list[Owner]] = defaultdict(list)
        for owner, own in self.students.items():
            if tries := attempts(own, game, self._handed_out):
                self._attempts[owner] = tries
                program = latest(tries)
                near = list(filter(program.can_reach, loose))
                self._gathered[owner] = gather(program, own, near)
                for file in self._gathered[owner].used:
                    self._users[file].append(owner)
        self._programs = {latest(tries): owner for owner, tries in self._attempts.items()}

    def submission(self, owner: Owner, download: str) -> Submission:
        """A student's row."""
        if owner not in self._gathered:
            own = self.students[owner]
            return Submission(download, *owner, own[0].late, unmarked=_nothing_to_run(own))
        gathered = self._gathered[owner]
        program = gathered.files[gathered.main]
        return Submission(
            download,
            owner.name,
            owner.id,
            program.late,
            program.upload.origin,
            gathered.main,
            {path: file.data for path, file in gathered.files.items()},
            frozenset(name for file in gathered.used if file.source for name in file.source.ours),
            tuple(self._notes(owner, program)),
            _whose(self._unclear(owner), program),
        )

    def account(self) -> list[FileUse]:
        """What became of each file."""
        owners = {file: [owner] for owner, own in self.students.items() for file in own}
        unclear = {file for owner in self._gathered for file in self._unclear(owner)}
        uses = []
        for file in dict.fromkeys([*owners, *self._owned.loose]):
            upload = file.upload
            name = file.restored[-1] or upload.origin
            users = [each.name for each in self._users[file] if file not in self._unclear(each)]
            if file in self._programs:
                uses.append(FileUse(upload.origin, "bot", [self._programs[file].name], name))
            elif users:
                uses.append(FileUse(upload.origin, "helper", users, name))
            else:
                cause = tr("it is unclear whose it is") if file in unclear else self._unused(file)
                students = [owner.name for owner in owners.get(file, ())]
                uses.append(
                    FileUse(upload.origin, "skipped", students, name, cause, upload.clutter)
                )
        return sorted(uses)

    def _unclear(self, owner: Owner) -> set[File]:
        """The loose files that a student needs, and that may be someone else's."""
        gathered = self._gathered[owner]
        if owner in self._nameless:
            return gathered.unclear
        borrowed = gathered.used.difference(self.students[owner])
        return gathered.unclear | set(filter(self._may_be_anothers, borrowed))

    def _may_be_anothers(self, file: File) -> bool:
        """Whether a loose file may have come with one student's work, and not from the teacher."""
        users = self._users[file]
        nameless = sum(user in self._nameless for user in users)
        contested = nameless == 1 or (self._owned.from_google and not nameless)
        return file.path[0] != SHARED and len(users) > 1 and contested

    def _notes(self, owner: Owner, program: File) -> list[str]:
        notes: list[str] = []
        if others := [file.upload.origin for file in self._attempts[owner] if file is not program]:
            notes.append(
                tr(
                    "{file} was marked, as the latest attempt, and not {others}.",
                    file=program.upload.origin,
                    others=listed(others),
                )
            )
        seen = {*self._attempts[owner], *self._gathered[owner].used}
        if unseen := [
            file.upload.origin
            for file in self.students[owner]
            if file not in seen
            and file.data not in self._handed_out
            and may_be_later_work(file, program)
        ]:
            notes.append(
                tr(
                    "Check what was skipped, which may be later work: {files}.",
                    files=listed(unseen),
                )
            )
        if (
            owner in self._nameless
            and names.is_anonymous(program.stem)
            and _has_copies(self._nameless, program)
        ):
            notes.append(tr("The download does not say whose this is."))
        if program.data in self._handed_out:
            notes.append(tr("Half the class or more has this very file."))
        for file in self._gathered[owner].used & self._programs.keys() - {program}:
            notes.append(tr("It imports the work of {name}.", name=self._programs[file].name))
        return sorted(notes)

    def _unused(self, file: File) -> str:
        if file.upload.problem:
            return file.upload.problem
        if not file.source:
            return tr("it is not Python, and no program names it")
        if file.is_test:
            return tr("it is a test")
        if file.data in self._handed_out:
            return tr("half the class or more has this very file")
        if file.is_entry:
            return tr("another of the student's files was marked")
        if is_library(file.module):
            return tr("it would hide the library of that name from others")
        return tr("no program that is marked imports it")


def _has_copies(nameless: Mapping[Owner, list[File]], program: File) -> bool:
    return sum(files[0].module == program.module for files in nameless.values()) > 1


def _nothing_to_run(own: list[File]) -> str:
    causes = [
        str(Problem(file.upload.origin, None, file.upload.problem))
        for file in own
        if file.upload.problem and not file.upload.clutter
    ]
    if any(file.source for file in own):
        return sentences(
            tr("The only Python files are those that were handed out."), "; ".join(causes)
        )
    return sentences(tr("No Python file was handed in."), "; ".join(causes))


def _whose(unclear: set[File], program: File) -> str:
    if not unclear:
        return ""
    return tr(
        "It needs {files}, but the download does not say whose that is. Put the right one with "
        "{program} in a folder named after the student, or in “{shared}” if it is for everyone.",
        files=either(sorted(file.upload.origin for file in unclear)),
        program=program.upload.origin,
        shared=SHARED,
    )
