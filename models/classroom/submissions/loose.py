"""Which files with no student's name on them stand for a student, and so get a row."""

from collections import defaultdict
from collections.abc import Iterable

from models.classroom.host.libraries import is_library
from models.classroom.submissions import names
from models.classroom.submissions.attempts import is_program
from models.classroom.submissions.download import is_document
from models.classroom.submissions.names import Owner
from models.classroom.submissions.owners import File, Owned, owner_called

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


def loose_documents(owned: Owned, entrants: Iterable[Owner]) -> dict[Owner, list[File]]:
    """The students who handed in only a document under their name, such as ``ivy.pdf``."""
    if any(owner.id for owner in owned.students):
        return {}  # Moodle and Canvas name every student's file, so a loose one is the teacher's.
    with_work = list(entrants)
    found: dict[Owner, list[File]] = defaultdict(list)
    documents = [f for f in owned.loose if len(f.path) == 1 and is_document(f.path[0])]
    for file in sorted(documents, key=lambda file: len(file.stem)):
        is_personal = not file.upload.clutter and names.personal_words(file.stem)
        if is_personal and not any(_is_named_for(file, owner) for owner in with_work):
            same = (owner for owner in found if _is_named_for(file, owner))
            found[next(same, Owner(file.in_section(file.path[0])))].append(file)
    return found


def _is_named_for(file: File, owner: Owner) -> bool:
    """Whether a file is called by a student's whole name, or by just a part of it."""
    section, _, name = owner.name.rpartition("/")
    hers = names.personal_words(names.split_suffixes(name)[0] if is_document(name) else name)
    its = names.personal_words(file.stem)
    return section == file.section and bool(hers) and (hers <= its or its <= hers)


def _stands_alone(file: File, code: list[File]) -> bool:
    """Whether a loose file is someone's work, and not a helper or a test."""
    near = [other for other in code if file.can_reach(other) or other.can_reach(file)]
    others = [other for other in near if other.module != file.module]
    tried_out = [other for other in others if other.module in file.modules]
    if file.is_test and (tried_out or not file.is_entry):
        return False
    if is_program(file, code):
        return True
    is_helper = any(file.module in other.modules and not other.is_test for other in others)
    is_runner = any(other.is_entry and not is_library(other.module) for other in tried_out)
    words = names.words_in(file.module)
    is_spare = file.stem.startswith("__") or (bool(words) and words <= names.SPARE_WORDS)
    return not (is_helper or is_runner or is_spare)
