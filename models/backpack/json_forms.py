"""Backpack's moves and options as the store holds them."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.backpack.moves import Put, SetOff, TakeOut
from models.play.json_forms import JsonForms
from models.play.puzzle_options import PuzzleOptions, read_puzzle_options, write_puzzle_options
from models.play.record import Move


class BackpackForms(JsonForms[PuzzleOptions]):
    """Backpack has only the options of any puzzle."""

    def write_move(self, move: Move) -> list[Any]:
        """A verb and its arguments."""
        match move:
            case Put(item, pack):
                return ["put", item, pack]
            case TakeOut(item):
                return ["out", item]
            case SetOff():
                return ["set_off"]
        raise ValueError(f"{move!r} is not a move in Backpack")

    def read_move(self, data: Sequence[Any]) -> Move:
        """The move that was written so."""
        match data:
            case ["put", int(item), int(pack)]:
                return Put(item, pack)
            case ["out", int(item)]:
                return TakeOut(item)
            case ["set_off"]:
                return SetOff()
        raise ValueError(f"{data!r} is not a move in Backpack")

    def write_options(self, options: PuzzleOptions) -> dict[str, Any]:
        """The options that are set."""
        return write_puzzle_options(options)

    def read_options(self, data: Mapping[str, Any]) -> PuzzleOptions:
        """The options that make sense."""
        return read_puzzle_options(data)
