"""Solitaire as a record of moves, and the record's JSON forms."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.battleship.rules import Cell
from models.battleship.solitaire import level_file
from models.battleship.solitaire.moves import Erase, MarkCells
from models.battleship.solitaire.position import Chart
from models.battleship.solitaire.rules import is_solved
from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.json_forms import JsonForms
from models.play.play import MOST_STARS
from models.play.puzzle_options import PuzzleOptions, read_puzzle_options, write_puzzle_options
from models.play.record import Move, Result, Start, Target
from models.words import plural, tr


class SolitaireForms(JsonForms[PuzzleOptions]):
    """A cell is written as ``[row, col]``."""

    def write_move(self, move: Move) -> list[Any]:
        match move:
            case MarkCells(ships, water):
                return ["mark", list(map(list, ships)), list(map(list, water))]
            case Erase(cells):
                return ["erase", list(map(list, cells))]
        raise ValueError(f"{move!r} is not a move in Solitaire")

    def read_move(self, data: Sequence[Any]) -> Move:
        match data:
            case ["mark", [*ships], [*water]]:
                return MarkCells(tuple(map(_read_cell, ships)), tuple(map(_read_cell, water)))
            case ["erase", [*cells]]:
                return Erase(tuple(map(_read_cell, cells)))
        raise ValueError(f"{data!r} is not a move in Solitaire")

    def write_options(self, options: PuzzleOptions) -> dict[str, Any]:
        return write_puzzle_options(options)

    def read_options(self, data: Mapping[str, Any]) -> PuzzleOptions:
        return read_puzzle_options(data)


def _read_cell(data: Any) -> Cell:
    match data:
        case [int(row), int(col)]:
            return Cell(row, col)
    raise ValueError(f"{data!r} is not a cell")


class SolitaireGame(Game[PuzzleOptions]):
    """It is won as soon as the ship marks are a solution, and cannot be lost."""

    json_forms = SolitaireForms()

    def __init__(self, start: Start[PuzzleOptions]) -> None:
        """Raises LevelError for a malformed puzzle."""
        super().__init__(start)
        self.puzzle = level_file.read(Document.from_text(start.level))
        self.charts = [Chart.opening(self.puzzle)]
        """The position after 0, 1, 2… of the moves that stand."""
        self._ever_ships = 0
        self._ever_water = 0

    @property
    def chart(self) -> Chart:
        """The position now."""
        return self.charts[-1]

    def apply(self, move: Move) -> None:
        if self.over:
            raise IllegalMove(tr("The whole fleet is found."))
        if not isinstance(move, MarkCells | Erase):
            raise IllegalMove(tr("That is not a move in Solitaire."))
        for cell in move.cells:
            if cell not in self.puzzle.grid:
                raise IllegalMove(tr("That is off the grid."))
            if cell in self.puzzle.givens:
                raise IllegalMove(tr("{cell} is given, and cannot be changed.", cell=cell.label))
        self.charts.append(move.applied_to(self.chart))
        self._ever_ships |= self.chart.ships
        self._ever_water |= self.chart.water

    def take_back(self) -> None:
        self.charts.pop()

    @property
    def over(self) -> bool:
        return is_solved(self.chart)

    @property
    def progress(self) -> str:
        ships = len(self.puzzle.fleet)
        found = ships if self.over else ships - self.chart.unfound.total()
        return plural(ships, "{found} of {count} ship", "{found} of {count} ships", found=found)

    @property
    def slips(self) -> int:
        """The cells of a solved puzzle that ever had the wrong mark, even if it was undone."""
        ships = self.chart.ships
        return self._ever_ships & ~ships | self._ever_water & ships

    def result(self, target: Target | None) -> Result:
        """The score is the number of slips. Its series is the size of the grid."""
        slips = self.slips.bit_count()
        summary = tr("Solved without a wrong mark")
        if slips:
            summary = plural(
                slips, "Solved after {count} wrong mark", "Solved after {count} wrong marks"
            )
        size = f"{self.puzzle.grid.width}×{self.puzzle.grid.height}"
        return Result(True, summary, size, slips, MOST_STARS)
