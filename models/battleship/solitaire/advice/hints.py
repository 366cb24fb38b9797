"""A hint: the wrong marks if there are any, and otherwise the easiest deduction."""

from typing import NamedTuple

from models.battleship.solitaire.advice import what_if
from models.battleship.solitaire.advice.deduction import Deduction, Technique
from models.battleship.solitaire.advice.ladder import WITHOUT_WHAT_IFS, Solutions, easiest, solve
from models.battleship.solitaire.advice.techniques import EASY, HARD, MEDIUM
from models.battleship.solitaire.rules.moves import Erase, MarkCells
from models.battleship.solitaire.rules.position import Chart
from models.cancel import CancelCheck, never_cancel
from models.words import plural, tr

_SEARCH_SECONDS = 3.0
_LONGEST_WHAT_IF = 5
"""A correct mark can hide a short what-if, so a hint has a longer one to fall back on."""


class SolitaireHint(NamedTuple):
    """What the first press says and shows, and the move that the second makes."""

    text: str
    move: MarkCells | Erase | None = None
    deduction: Deduction | None = None


def hint_for(
    chart: Chart, known: Solutions, cancel_check: CancelCheck = never_cancel
) -> SolitaireHint:
    """A hint for an unsolved position, given what is ``known`` of its puzzle's solutions."""
    if known.proven and not known.found:
        return SolitaireHint(known.caveat)
    open_to = [ships for ships in known.found if not wrong_marks(chart, ships)]
    if not open_to and not known.unique:
        here = solve(chart, cancel_check, _SEARCH_SECONDS)
        if not here.found and not (here.proven and known.found):
            return _unchecked(chart, here)
        open_to = list(here.found)
    if not open_to:
        return _correction(chart, known)
    found = _deduction(chart, cancel_check) or _reveal(chart, open_to[0], known)
    return _hint(chart, what_if.in_full(chart, found) if found.chain else found)


def wrong_marks(chart: Chart, solution: int) -> int:
    """The marks that a solution does not have."""
    return chart.ships & ~solution | chart.water & solution


def _hint(chart: Chart, found: Deduction) -> SolitaireHint:
    move = MarkCells(chart.grid.cells(found.ships), chart.grid.cells(found.water))
    return SolitaireHint(found.in_words(chart.grid, brief=True), move, found)


def _deduction(chart: Chart, cancel_check: CancelCheck) -> Deduction | None:
    return (
        _largest_easy_step(chart)
        or easiest(chart, (*MEDIUM, *HARD, what_if.with_easy_steps))
        or next(what_if.with_medium_steps(chart, what_if.SHORT, cancel_check), None)
        or next(what_if.with_medium_steps(chart, _LONGEST_WHAT_IF, cancel_check), None)
    )


def _largest_easy_step(chart: Chart) -> Deduction | None:
    """The one that marks most. The corners of all the ships count as one step."""
    steps = [step for find in EASY for step in find(chart)]
    if corners := [step for step in steps if step.technique is Technique.CORNERS]:
        water = chart.grid.corners(chart.ships) & chart.free
        steps[0] = corners[0]._replace(water=water, basis=sum(step.basis for step in corners))
    return max(steps, key=lambda step: step.cells.bit_count(), default=None)


def _correction(chart: Chart, known: Solutions) -> SolitaireHint:
    wrong = min((wrong_marks(chart, ships) for ships in known.found), key=int.bit_count)
    cells = chart.grid.cells(wrong)
    names = chart.grid.names(wrong)
    if known.unique:
        text = plural(
            len(cells),
            "The mark at {cells} is wrong.",
            "The marks at {cells} are wrong.",
            cells=names,
        )
    else:
        text = tr("No solution has all your marks. One has them all but {cells}.", cells=names)
    return SolitaireHint(text, Erase(cells))


def _reveal(chart: Chart, solution: int, known: Solutions) -> Deduction:
    unmarked = solution & chart.free
    if known.unique:
        reason = tr("There is no short reason here, but the computer has searched every way.")
    else:
        reason = tr("There is no short reason here. The computer has picked a solution that fits.")
    return Deduction(Technique.WHAT_IF, reason, ships=unmarked & -unmarked)


def _unchecked(chart: Chart, here: Solutions) -> SolitaireHint:
    """What can be said when no solution is in sight."""
    if here.proven:
        return SolitaireHint(tr("No solution has all your marks."))
    if found := easiest(chart, WITHOUT_WHAT_IFS):
        return _hint(chart, found)
    return SolitaireHint(tr("There is no short reason here, and the search ran out of time."))
