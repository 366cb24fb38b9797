"""Why one shot was better than another, in words drawn from the position."""

from collections.abc import Sequence
from itertools import count, takewhile

from models.battleship.counting.evidence import Evidence
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import CORNERS, SIDES, Cell, Rules, Shot, cells_of
from models.words import plural

CERTAIN = 1 - 1e-9
_IN_WORDS = ("", "One", "Two", "Three", "Four", "Five")


class Clues:
    """What could be seen after some shots, and what it says for a cell or against it."""

    def __init__(self, shots: Sequence[Shot], rules: Rules) -> None:
        self._rules, self._evidence = rules, Evidence.of(shots, rules)
        self._hits = {shot.cell for shot in shots if shot.hit}
        sunk = cells_of(wrecks(shots, rules)) | {shot.cell for shot in shots if shot.sunk}
        self._open = self._hits - sunk if self._evidence.open_hits else set()

    def why(self, better: Cell, best_chance: float, worse: Cell, chance: float) -> str:
        """A sentence or two on what made one cell better than the other."""
        if not chance:
            return f"{self._why_empty(worse)} {self._lead(better)}".strip()
        lead = self._lead(better)
        if lead and lead != self._lead(worse):
            return lead
        if best_chance >= CERTAIN:
            return f"Every fleet that still fitted the shots had a ship on {better.label}."
        many, few = self._ways(better), self._ways(worse)
        if many > few:
            return plural(
                few,
                "The ships afloat could cross {better} in {ways} ways, but {worse} in one.",
                "The ships afloat could cross {better} in {ways} ways, but {worse} in {count}.",
                better=better.label,
                worse=worse.label,
                ways=many,
            )
        return (
            f"A ship on {worse.label} would have left the others less room than on {better.label}."
        )

    def nudge(self, better: Cell) -> str:
        """Where to look for the better cell, without naming it."""
        if self._lead(better):
            return "Look at the hits that were still open."
        return "Look for the water with most room for the ships afloat."

    def _lead(self, cell: Cell) -> str:
        """What the open hits beside a cell say for it, if there are any."""
        runs = {step: self._run(cell, *step) for step in SIDES}
        longest = max(runs.values(), key=len)
        if any(runs[down, right] and runs[-down, -right] for down, right in SIDES):
            return f"{cell.label} was the gap between two open hits."
        if len(longest) > 1:
            hits = _IN_WORDS[min(len(longest), len(_IN_WORDS) - 1)]
            return f"{hits} hits in a line were still open, and {cell.label} carried the line on."
        if longest:
            return f"The hit at {longest[0].label} was still open, so its ship had to go on."
        return ""

    def _run(self, cell: Cell, down: int, right: int) -> list[Cell]:
        """The open hits in a line from a cell, if one ship could cover it and the first of them."""
        line = (Cell(cell.row + down * n, cell.col + right * n) for n in count(1))
        run = list(takewhile(self._open.__contains__, line))
        return run if run and self._through(cell) & self._through(run[0]) else []

    def _why_empty(self, cell: Cell) -> str:
        corners = {Cell(cell.row + down, cell.col + right) for down, right in CORNERS}
        if not self._rules.touching and (touched := sorted(corners & self._hits)):
            return (
                f"{cell.label} touches the hit at {touched[0].label} by a corner, so it was water."
            )
        if not self._through(cell):
            shortest = min(self._evidence.afloat)
            return f"There was no room at {cell.label} for the shortest ship afloat, of {shortest}."
        if self._open:
            return f"No ship was left to be at {cell.label}: all were needed for the open hits."
        return f"A ship at {cell.label} would have left no room for the others."

    def _ways(self, cell: Cell) -> int:
        """In how many ways a ship afloat could cover a cell, each taken by itself."""
        through, of_length = self._through(cell), self._evidence.table.of_length
        return sum((through & of_length[length]).bit_count() for length in self._evidence.afloat)

    def _through(self, cell: Cell) -> int:
        return self._evidence.possible & self._evidence.table.through[self._rules.number(cell)]
