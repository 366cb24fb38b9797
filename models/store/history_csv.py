"""The history as CSV."""

import csv
import io
from collections.abc import Iterable

from models.files.safe_text import guard_cell
from models.store.history import HistoryEntry

_COLUMNS = "when,game,level,state,summary,series,score,stars,hints,undo,wasted"


def history_csv(entries: Iterable[HistoryEntry]) -> str:
    """One row for each game. No text in it can be taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS.split(","))
    for entry in entries:
        words = (entry.when, entry.game, entry.title, entry.state, entry.summary)
        row: list[object] = [guard_cell(str(word)) for word in words]
        if result := entry.result:
            row += [guard_cell(result.series), _figure(result.score)]
            helps = ("yes" if used else "no" for used in (result.hinted, result.undid))
            row += [result.stars, *helps, _figure(result.wasted)]
        else:
            row += [""] * 6
        writer.writerow(row)
    return text.getvalue()


def _figure(number: float | None) -> str:
    return "" if number is None else f"{number:g}"
