"""The model. Climb one, two or three steps at a time, and land exactly on the top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from examples.stairs import level_file
from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.json_forms import JsonForms
from models.play.puzzle_options import PuzzleOptions, read_puzzle_options, write_puzzle_options
from models.play.record import Move, Result, Start, Target
from models.words import plural, tr

LONGEST_STRIDE = 3


@dataclass(frozen=True)
class Climb(Move):
    """Go up some steps at once."""

    steps: int


class StairsForms(JsonForms[PuzzleOptions]):
    """How the store writes a move, and reads it back."""

    def write_move(self, move: Move) -> list[Any]:
        match move:
            case Climb(steps):
                return ["climb", steps]
        raise ValueError(f"{move!r} is not a move in Stairs")

    def read_move(self, data: Sequence[Any]) -> Move:
        match data:
            case ["climb", int(steps)]:
                return Climb(steps)
        raise ValueError(f"{data!r} is not a move in Stairs")

    def write_options(self, options: PuzzleOptions) -> dict[str, Any]:
        return write_puzzle_options(options)

    def read_options(self, data: Mapping[str, Any]) -> PuzzleOptions:
        return read_puzzle_options(data)


class StairsGame(Game[PuzzleOptions]):
    """The position is the step that the climber stands on."""

    json_forms = StairsForms()

    def __init__(self, start: Start[PuzzleOptions]) -> None:
        super().__init__(start)
        self.top = level_file.parse(Document.from_text(start.level)).level
        self._heights = [0]
        """The position before the first move and after each, so that undo drops the last."""

    @property
    def left(self) -> int:
        """How many steps are still to climb."""
        return self.top - self._heights[-1]

    def apply(self, move: Move) -> None:
        match move:
            case Climb(steps) if steps > self.left:
                raise IllegalMove(tr("That would be past the top."))
            case Climb(steps):
                self._heights.append(self._heights[-1] + steps)
            case _:
                raise IllegalMove(tr("That is not a move in Stairs."))

    def take_back(self) -> None:
        self._heights.pop()

    @property
    def over(self) -> bool:
        return self.left == 0

    @property
    def progress(self) -> str:
        return plural(self.left, "{count} step to go", "{count} steps to go")

    def result(self, target: Target | None) -> Result:
        moves = len(self._heights) - 1
        stars = 3 if moves == ceil(self.top / LONGEST_STRIDE) else 1
        summary = plural(moves, "Up in {count} move", "Up in {count} moves")
        return Result(True, summary, "Stairs", moves, stars)
