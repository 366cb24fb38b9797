"""Backpack's editor: a table of travellers and items, solved as it changes."""

from collections.abc import Mapping, Sequence
from typing import Any

from PyQt5.QtWidgets import QApplication

from controllers.backpack.status import no_solution
from controllers.editor import EditorController
from controllers.session import GameSession
from models.backpack.advice import depth, greedy, solver
from models.backpack.editor import pasting, worksheet
from models.backpack.editor.worksheet import CAPACITY, EMPTY_ROW, NAME, REQUIRED, Cells, row_of
from models.backpack.level_file import cells
from models.backpack.level_file.parser import USUAL_PACKS
from models.backpack.rules import packing
from models.backpack.rules.level import Level, Traveller
from models.backpack.rules.order import Order
from models.backpack.rules.wording import WORTHLESS, worth
from models.cancel import CancelCheck
from models.files.errors import LevelError, explain
from models.words import listed, plural, tr, tr_noop
from views.backpack.editor.page import BackpackEditorPage
from views.backpack.editor.table_model import TableLine
from views.backpack.faces import knack_of, rarity_name
from views.widgets.status import Tone

_BLANK = (row_of(("Ranger", "", "", "20")), row_of(("Scout", "", "", "3")))
_NEW_CAPACITY = "10"
_BEGIN = tr_noop(
    "Type an item's name, weight and value in the last row, or paste rows from a spreadsheet."
)


class BackpackEditor(EditorController[BackpackEditorPage]):
    """Every edit rewrites the draft's rows, which may be half finished."""

    def __init__(self, session: GameSession[Any]) -> None:
        page = BackpackEditorPage()
        super().__init__(session, page)
        page.table.table_model.cells_typed.connect(self._set_cells)
        page.table.paste_wanted.connect(self._paste)
        page.table.removal_wanted.connect(self._remove)
        page.add_traveller.activated.connect(self._add_traveller)

    def blank(self) -> str:
        """Two travellers with nothing to carry."""
        return worksheet.write_rows(_BLANK)

    def level_of(self, text: str) -> Level:
        """Read the rows. A fault is told by its row in the table."""
        return worksheet.level_of(worksheet.read_rows(text))

    def refresh(self) -> None:
        """Show the draft. Having no items yet is no fault, so say how to begin."""
        super().refresh()
        if not any(map(worksheet.is_item, self._rows)) and not worksheet.faults(self._rows):
            self.refuse(tr(_BEGIN), Tone.PLAIN)

    def draw(self, text: str) -> None:
        """Show the rows, each with its faults or a note."""
        rows = worksheet.read_rows(text)
        faults: list[dict[int, str]] = [{} for _ in rows]
        for (number, column), cause in worksheet.faults(rows).items():
            faults[number][column] = cause
        self.page.table.table_model.show_lines([*map(_line, rows, faults)])
        self.page.tally.setText(_tally(rows))

    def judge(self, level: Level, checkpoint: CancelCheck) -> tuple[str, Tone]:
        """The best value, and whether greed finds it too."""
        best = solver.solve(level, checkpoint=checkpoint)
        if isinstance(best, solver.NoSolution):
            return no_solution(best), Tone.REFUSAL
        if level.worthless:
            return tr(WORTHLESS), Tone.PLAIN
        sentences = [_best_in_words(level, best)]
        if (grabbed := greedy.grab(level, Order.VALUE_PER_KG)) is not None:
            carried = packing.value(level, grabbed)
            if carried == best.value:
                sentences.append(tr("Greed by value per kg finds it too."))
            else:
                sentences.append(tr("Greed by value per kg carries {value}.", value=worth(carried)))
        if level.twisted and depth.is_deep(level, best.value, checkpoint):
            sentences.append(
                tr("It is deep: moving one or two items at a time does not come near.")
            )
        return " ".join(sentences), Tone.PLAIN

    @property
    def _rows(self) -> list[Cells]:
        return worksheet.read_rows(self.text)

    def _set_cells(self, texts: Mapping[tuple[int, int], str]) -> None:
        """Write cells, by row and column, as one step of undo."""
        rows = [*self._rows, EMPTY_ROW]
        for (number, column), text in texts.items():
            rows += [EMPTY_ROW] * (number + 1 - len(rows))
            rows[number] = row_of((*rows[number][:column], text, *rows[number][column + 1 :]))
        self._rewrite(rows)

    def _remove(self, numbers: Sequence[int]) -> None:
        self._rewrite([row for number, row in enumerate(self._rows) if number not in numbers])

    def _add_traveller(self) -> None:
        """Add a traveller after the others, and start on the name."""
        self.page.finish_typing()
        rows = self._rows
        others = [number for number, row in enumerate(rows) if worksheet.is_traveller(row)]
        at = others[-1] + 1 if others else 0
        new = list(EMPTY_ROW)
        new[NAME] = tr("Traveller {number}", number=len(others) + 1)
        new[CAPACITY] = _NEW_CAPACITY
        self._rewrite([*rows[:at], row_of(new), *rows[at:]])
        self.page.table.go_to(at, NAME, typing=True)

    def _paste(self, top: int, left: int) -> None:
        text = QApplication.clipboard().text()
        if not text.strip():
            self.services.notify(
                tr("There is nothing to paste. Copy some rows in a spreadsheet first.")
            )
            return
        try:
            pasted = pasting.paste(self._rows, text, top, left)
        except LevelError as error:
            self.services.notify(explain(error))
            return
        self.services.window.notice.hide()
        self._rewrite(pasted.rows)
        self.page.table.go_to(pasted.at, left, atop=True)
        if pasted.warnings:
            self.services.notify("\n".join(map(str, pasted.warnings)))

    def _rewrite(self, rows: Sequence[Cells]) -> None:
        """Make these the draft's rows, unless they are already."""
        text = worksheet.write_rows(rows)
        if worksheet.read_rows(text) != self._rows:
            self.edit(text)


def _line(row: Cells, faults: Mapping[int, str]) -> TableLine:
    """A row as the table shows it."""
    traveller = worksheet.is_traveller(row)
    ticked = REQUIRED not in faults and not traveller and cells.read_yes_no(row[REQUIRED])
    note = next(iter(faults.values()), "")
    note = note[:1].upper() + note[1:]
    if any(row) and not faults:
        entry = worksheet.entry_of(row)
        note = (
            (knack_of(entry) or tr("Traveller"))
            if isinstance(entry, Traveller)
            else rarity_name(entry.rarity)
        )
    return TableLine(row, traveller, ticked, faults, note)


def _best_in_words(level: Level, best: solver.Solution) -> str:
    count = len(level.items)
    fields = {"value": worth(best.value), "packed": count - best.packing.count(None)}
    if best.optimal:
        return plural(
            count,
            "Best value: {value}, with {packed} of {count} item.",
            "Best value: {value}, with {packed} of {count} items.",
            **fields,
        )
    return plural(
        count,
        "Best found: {value}, with {packed} of {count} item.",
        "Best found: {value}, with {packed} of {count} items.",
        **fields,
    )


def _tally(rows: Sequence[Cells]) -> str:
    items = plural(sum(map(worksheet.is_item, rows)), "{count} item", "{count} items")
    if travellers := sum(map(worksheet.is_traveller, rows)):
        return " · ".join((plural(travellers, "{count} traveller", "{count} travellers"), items))
    packs = tr("no travellers, so packs of {sizes} kg", sizes=listed(map(str, USUAL_PACKS)))
    return f"{items} · {packs}"
