"""Solitaire's moves and options as the store holds them."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.moves import Erase, MarkCells
from models.play.json_forms import JsonForms
from models.play.puzzle_options import PuzzleOptions, read_puzzle_options, write_puzzle_options
from models.play.record import Move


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
