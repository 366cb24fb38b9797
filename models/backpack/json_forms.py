"""Backpack's moves and options as the store holds them."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.backpack.rules.layout import Spot
from models.backpack.rules.moves import Lay, Put, RuleOut, SetOff, Swap, TakeOut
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
            case Lay(item, spot):
                return ["lay", item, *spot]
            case RuleOut(item, marked):
                return ["rule_out" if marked else "rule_in", item]
            case TakeOut(item):
                return ["out", item]
            case Swap(item, other):
                return ["swap", item, other]
            case SetOff(stakes):
                return ["set_off", "stakes"] if stakes else ["set_off"]
        raise ValueError(f"{move!r} is not a move in Backpack")

    def read_move(self, data: Sequence[Any]) -> Move:
        """The move that was written so."""
        match data:
            case ["put", int(item), int(pack)]:
                return Put(item, pack)
            case ["lay", int(item), int(pack), int(row), int(col), int(turns)]:
                return Lay(item, Spot(pack, row, col, turns))
            case ["rule_out" | "rule_in" as verb, int(item)]:
                return RuleOut(item, marked=verb == "rule_out")
            case ["out", int(item)]:
                return TakeOut(item)
            case ["swap", int(item), int(other)]:
                return Swap(item, other)
            case ["set_off", "stakes"]:
                return SetOff()
            case ["set_off"]:
                return SetOff(stakes=False)
        raise ValueError(f"{data!r} is not a move in Backpack")

    def write_options(self, options: PuzzleOptions) -> dict[str, Any]:
        """The options that are set."""
        return write_puzzle_options(options)

    def read_options(self, data: Mapping[str, Any]) -> PuzzleOptions:
        """The options that make sense."""
        return read_puzzle_options(data)
