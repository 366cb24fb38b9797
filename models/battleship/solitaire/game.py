"""Solitaire as a record of moves."""

from models.battleship.solitaire import level_file
from models.battleship.solitaire.json_forms import SolitaireForms
from models.battleship.solitaire.rules.moves import Erase, MarkCells
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.violations import is_solved
from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.play import MOST_STARS
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Result, Start, Target
from models.words import plural, tr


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

    def result(self, target: Target | None) -> Result:
        """The score counts the cells that ever had a wrong mark, even one that was undone."""
        ships = self.chart.ships
        slips = (self._ever_ships & ~ships | self._ever_water & ships).bit_count()
        summary = tr("Solved without a wrong mark")
        if slips:
            summary = plural(
                slips, "Solved after {count} wrong mark", "Solved after {count} wrong marks"
            )
        size = f"{self.puzzle.grid.width}×{self.puzzle.grid.height}"
        return Result(True, summary, size, slips, MOST_STARS)
