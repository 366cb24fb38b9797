"""A league's marks and its account of the files: for people, as JSON, and as CSV."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rich.table import Table

from app.commands.tables import page
from models.classroom.submissions.submission import FileUse, Submission
from models.files.safe_text import guard_cell, printable
from models.words import listed, plural, tr

_MANY = 4


class Mark(NamedTuple):
    """A student's row. One who could not be marked has only her submission."""

    submission: Submission
    rank: int | None = None
    fields: Mapping[str, Any] = {}
    """For JSON and CSV."""
    figures: Sequence[str] = ()
    """For the table."""
    remark: str = ""
    uses: Sequence[str] = ()
    """What it takes from Recess that does its work for it."""
    story: str = ""
    """Its first fault, told in full."""
    order: float = float("inf")


class TableForm(NamedTuple):
    """What a game's table has, besides the students."""

    title: str
    headings: Sequence[str]
    legend: str
    terms: Mapping[str, Any]
    """For JSON."""
    columns: Sequence[str]
    """The fields that go into the CSV."""
    landmarks: Mapping[str, float] = {}
    """Our own players, each with its place in the order."""


def as_json(form: TableForm, marks: Sequence[Mark], files: Sequence[FileUse]) -> dict[str, Any]:
    """The results as plain data, best first."""
    keys = ("file", "use", "students", "cause")
    return {
        **form.terms,
        "bots": [_row(form, mark) for mark in marks],
        "files": [{key: getattr(use, key) for key in keys} for use in files],
    }


def as_csv(form: TableForm, marks: Sequence[Mark], seed: int) -> str:
    """One row for each student. No text in it can be taken for a formula."""
    columns = ("name", "rank", *form.columns, "id", "late", "seed", "file", "uses", "note")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for mark in marks:
        row = _row(form, mark) | {"seed": seed}
        writer.writerow(_cell(row[column]) for column in columns)
    return text.getvalue()


def account(files: Sequence[FileUse]) -> str:
    """What became of each file that is not in the table."""
    by_heading = defaultdict(list)
    for use in sorted(files, key=lambda use: use.use):
        if use.use == "helper":
            by_heading[tr("Helpers:")].append(use)
        elif use.use == "skipped" and not use.clutter:
            by_heading[tr("Skipped ({cause}):", cause=use.cause)].append(use)
    lines: list[str] = []
    for heading, uses in by_heading.items():
        lines += [heading, *(f"  {_one_line(line)}" for line in _file_lines(uses))]
    if clutter := [use.file.rpartition("/")[2] for use in files if use.clutter]:
        lines.append(
            plural(
                len(clutter),
                "Skipped {count} file or folder that is hidden, or that a tool made:",
                "Skipped {count} files and folders that are hidden, or that a tool made:",
            )
        )
        lines.append("  " + ", ".join(sorted(set(clutter))))
    return "\n".join(lines) + "\n\n" if lines else ""


def _file_lines(uses: Sequence[FileUse]) -> Iterator[str]:
    """A line for each file, but one for all those that many students have under one name."""
    by_name = defaultdict(list)
    for use in uses:
        by_name[use.name].append(use)
    for name, alike in by_name.items():
        owners = {student for use in alike for student in use.students}
        if len(alike) >= _MANY and all(len(use.students) == 1 for use in alike) and len(owners) > 1:
            yield plural(
                len(owners), "{file}, of {count} student", "{file}, of {count} students", file=name
            )
        else:
            for use in alike:
                yield f"{use.file}  ({listed(use.students)})" if use.use == "helper" else use.file


def stories(marks: Sequence[Mark]) -> str:
    """Each student's first fault, and whatever else the teacher should check."""
    told = [mark.story for mark in marks if mark.story]
    told += [f"{mark.submission.name}: {note}" for mark in marks if (note := _note(mark))]
    return "".join(f"{story}\n\n" for story in told)


def print_table(form: TableForm, marks: Sequence[Mark], layers: str) -> None:
    """Print the students in order, with any players of ours where they would come."""
    rows = [(mark.order, _words(form, mark), "") for mark in marks]
    rows += [(n, ["", f"({name})", f"{n:.1f} "], "dim") for name, n in form.landmarks.items()]
    table = Table(box=None, pad_edge=False)
    table.add_column(tr("Rank"), justify="right")
    table.add_column(tr("Name"), overflow="fold")
    for heading in form.headings:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for _, cells, style in sorted(rows, key=lambda row: row[0]):
        table.add_row(*cells, style=style)
    with page() as console:
        console.print(form.title, style="bold")
        console.print(table)
        console.print(f"{form.legend}\n{layers}", style="dim")


def _row(form: TableForm, mark: Mark) -> dict[str, Any]:
    submission = mark.submission
    return {
        "name": submission.name,
        "rank": mark.rank,
        **dict.fromkeys(form.columns),
        **mark.fields,
        "id": submission.id or None,
        "late": submission.late,
        "file": submission.file or None,
        "uses": list(mark.uses),
        "note": _note(mark) or None,
    }


def _note(mark: Mark) -> str:
    return " ".join(filter(None, (mark.submission.unmarked, *mark.submission.notes)))


def _cell(value: object) -> object:
    """A value as a spreadsheet should get it."""
    match value:
        case bool():
            return "yes" if value else "no"
        case list():
            return " ".join(value)
        case str():
            return guard_cell(_one_line(value))
    return round(value, 3) if isinstance(value, float) else value


def _words(form: TableForm, mark: Mark) -> list[str]:
    submission = mark.submission
    uses = {
        "shooters": tr("uses our shooters"),
        "odds": tr("uses our odds"),
        "solver": tr("uses our solver"),
    }
    remarks = [
        mark.remark if mark.rank else tr("not marked: see above"),
        *(uses[each] for each in mark.uses),
        tr("late") if submission.late else "",
        tr("see the note above") if mark.rank and submission.notes else "",
    ]
    name = _one_line(submission.name) + (f" ({submission.id})" if submission.has_namesake else "")
    figures = mark.figures or ["-"] * len(form.headings)
    return [str(mark.rank or "-"), name, *figures, ", ".join(filter(None, remarks))]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
