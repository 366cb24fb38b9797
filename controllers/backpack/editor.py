"""Backpack's editor: a table of travellers and items, solved as it changes."""

from collections.abc import Mapping, Sequence
from typing import Any

from PyQt5.QtWidgets import QApplication

from controllers.backpack.status import no_solution
from controllers.puzzle.editor import EditorSession, Verdict
from controllers.session import GameSession
from models.backpack.advice import depth, greedy, solver
from models.backpack.editor import pasting, shaping, worksheet
from models.backpack.editor.worksheet import (
    CAPACITY,
    EMPTY_ROW,
    NAME,
    REQUIRED,
    SHAPE,
    VALUE,
    Cells,
    row_of,
)
from models.backpack.level_file import cells
from models.backpack.level_file.parser import USUAL_PACKS
from models.backpack.rules import packing
from models.backpack.rules.level import Level, Traveller, Treasure
from models.backpack.rules.order import Order
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import WORTHLESS, worth
from models.cancel import CancelCheck
from models.files.errors import LevelError, explain
from models.words import listed, local_name, plural, sentences, tr, tr_noop
from views.backpack.editor.page import BackpackEditorPage
from views.backpack.editor.table_model import TableLine
from views.backpack.faces import knack_of, rarity_name
from views.widgets.status import Tone

_NEW_CAPACITY = "10"
_NEW_VALUE = "50"
_BEGIN = tr_noop(
    "Type an item's name, weight and value in the last row, or paste rows from a spreadsheet."
)


class BackpackEditor:
    """Every edit rewrites the draft's rows, which may be half finished."""

    def __init__(self, game: GameSession[Any]) -> None:
        self.page = page = BackpackEditorPage()
        blank = worksheet.write_rows(_blank())
        self.session = EditorSession(game, page, blank=blank, judge=_judge, read=_read)
        self.session.changed.connect(self._draw)
        self._services = game.services
        page.table.table_model.cells_typed.connect(self._set_cells)
        page.table.paste_wanted.connect(self._paste)
        page.table.removal_wanted.connect(self._remove)
        page.add_traveller.activated.connect(self._add_traveller)
        page.shapes.activated.connect(self._switch_shapes)
        page.thing_wanted.connect(self._add_thing)
        page.painter.painted.connect(self._paint)
        page.table.selectionModel().currentRowChanged.connect(self._draw_painting)

    def _draw(self) -> None:
        """Show the rows, each with its faults or a note."""
        rows = self._rows
        faults: list[dict[int, str]] = [{} for _ in rows]
        for (number, column), cause in worksheet.faults(rows).items():
            faults[number][column] = cause
        self.page.table.table_model.show_lines([*map(_line, rows, faults)])
        self.page.tally.setText(_tally(rows))
        self.page.show_shapes(worksheet.has_shapes(rows))
        self._draw_painting()
        if not any(map(worksheet.is_item, rows)) and not any(faults):
            self.session.refuse(tr(_BEGIN), Tone.PLAIN)  # Having no items yet is no fault.

    @property
    def _rows(self) -> list[Cells]:
        return worksheet.read_rows(self.session.text)

    def _set_cells(self, texts: Mapping[tuple[int, int], str]) -> None:
        """Write cells, by row and column, as one step of undo."""
        rows = [*self._rows, EMPTY_ROW]
        shapes = worksheet.has_shapes(rows)
        for (number, column), text in texts.items():
            rows += [EMPTY_ROW] * (number + 1 - len(rows))
            rows[number] = row_of((*rows[number][:column], text, *rows[number][column + 1 :]))
            if shapes and text and (column == SHAPE or not rows[number][SHAPE]):
                rows[number] = shaping.shaped(rows[number])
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
        row = shaping.shaped(row_of(new)) if worksheet.has_shapes(rows) else row_of(new)
        self._rewrite([*rows[:at], row, *rows[at:]])
        self.page.table.go_to(at, NAME, typing=True)

    def _add_thing(self, name: str) -> None:
        """Add one of the drawn things, and start on its value."""
        self.page.finish_typing()
        rows = self._rows
        self._rewrite([*rows, shaping.shaped(row_of((name, "", _NEW_VALUE)))])
        self.page.table.go_to(len(rows), VALUE, typing=True)

    def _switch_shapes(self) -> None:
        self.page.finish_typing()
        rows = self._rows
        change = shaping.unshaped if worksheet.has_shapes(rows) else shaping.shaped
        self._rewrite([change(row) for row in rows or _blank()])

    @property
    def _painted_row(self) -> int:
        return max(self.page.table.currentIndex().row(), 0)

    def _draw_painting(self) -> None:
        line = self.page.table.table_model.lines[self._painted_row]
        entry = worksheet.entry_of(line.cells) if line.squares and not line.faults else None
        self.page.show_painting(line, entry if isinstance(entry, Treasure) else None)

    def _paint(self, squares: frozenset[Square]) -> None:
        if not squares:
            self._services.notify(tr("A shape needs at least one square."))
            return
        rows = [*self._rows, EMPTY_ROW]
        rows[self._painted_row] = shaping.with_squares(rows[self._painted_row], squares)
        self._rewrite(rows)

    def _paste(self, top: int, left: int) -> None:
        text = QApplication.clipboard().text()
        if not text.strip():
            self._services.notify(
                tr("There is nothing to paste. Copy some rows in a spreadsheet first.")
            )
            return
        try:
            pasted = pasting.paste(self._rows, text, top, left)
        except LevelError as error:
            self._services.notify(explain(error))
            return
        self._services.window.notice.hide()
        self._rewrite(pasted.rows)
        self.page.table.go_to(pasted.at, left, atop=True)
        if pasted.warnings:
            self._services.notify("\n".join(map(str, pasted.warnings)))

    def _rewrite(self, rows: Sequence[Cells]) -> None:
        """Make these the draft's rows, unless they are already."""
        text = worksheet.write_rows(rows)
        if worksheet.read_rows(text) != self._rows:
            self.session.edit(text)


def _blank() -> list[Cells]:
    """Two travellers with nothing to carry."""
    sizes = {"Ranger": "20", "Scout": "3"}
    return [row_of((local_name(name), "", "", size)) for name, size in sizes.items()]


def _read(text: str) -> Level:
    """Read the rows. A fault is told by its row in the table."""
    return worksheet.level_of(worksheet.read_rows(text))


def _judge(level: Level, cancel_check: CancelCheck) -> Verdict:
    """The best value, and how hard it is to find."""
    best = solver.solve(level, cancel_check=cancel_check)
    if isinstance(best, solver.NoSolution):
        return no_solution(best), Tone.REFUSAL
    if level.worthless:
        return tr(WORTHLESS), Tone.PLAIN
    said = [_best_in_words(level, best), _on_greed(level, best)]
    if best.optimal and (level.shaped or level.twisted):
        said.append(_on_depth(level, deep=depth.is_deep(level, best.value, cancel_check)))
    return sentences(*said), Tone.PLAIN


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
    return TableLine(row, traveller, ticked, faults, note, shaping.squares_of(row))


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


def _on_greed(level: Level, best: solver.Solution) -> str:
    grabbed = None if level.shaped else greedy.grab(level, Order.VALUE_PER_KG)
    if grabbed is None:
        return ""
    if (carried := packing.value(level, grabbed)) == best.value:
        return tr("Greed by value per kg finds it too.")
    return tr("Greed by value per kg carries {value}.", value=worth(carried))


def _on_depth(level: Level, *, deep: bool) -> str:
    if not level.shaped:
        return (
            tr("It is deep: moving one or two items at a time does not come near.") if deep else ""
        )
    if deep:
        return tr("It is deep: the best choice by weight alone does not fit.")
    return tr("It is not deep: choosing by weight alone is enough.")


def _tally(rows: Sequence[Cells]) -> str:
    items = plural(sum(map(worksheet.is_item, rows)), "{count} item", "{count} items")
    if travellers := sum(map(worksheet.is_traveller, rows)):
        return " · ".join((plural(travellers, "{count} traveller", "{count} travellers"), items))
    packs = tr("no travellers, so bags of {sizes} kg", sizes=listed(map(str, USUAL_PACKS)))
    return f"{items} · {packs}"
