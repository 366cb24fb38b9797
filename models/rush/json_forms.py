"""Rush's moves and options as the store and share codes hold them."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.play.json_forms import JsonForms
from models.play.puzzle_options import read_puzzle_options, write_puzzle_options
from models.play.record import Move
from models.rush.rules.moves import Drop, Go, Take
from models.rush.rules.options import RushMode, RushOptions


class RushForms(JsonForms[RushOptions]):
    """A level is played in Plan unless its options ask for Explore."""

    def write_move(self, move: Move) -> list[Any]:
        """A verb and its argument."""
        match move:
            case Go(direction):
                return ["go", direction]
            case Take(item):
                return ["take", item]
            case Drop(item):
                return ["drop", item]
        raise ValueError(f"{move!r} is not a move in Rush")

    def read_move(self, data: Sequence[Any]) -> Move:
        """The move that was written so."""
        match data:
            case ["go", str(direction)]:
                return Go(direction)
            case ["take", str(item)]:
                return Take(item)
            case ["drop", str(item)]:
                return Drop(item)
        raise ValueError(f"{data!r} is not a move in Rush")

    def write_options(self, options: RushOptions) -> dict[str, Any]:
        """The options that are set."""
        mode = {} if options.mode is RushMode.PLAN else self.write_shared(options)
        return write_puzzle_options(options) | mode

    def read_options(self, data: Mapping[str, Any]) -> RushOptions:
        """The options that make sense."""
        mode = RushMode.EXPLORE if data.get("mode") == RushMode.EXPLORE.value else RushMode.PLAN
        return RushOptions(**vars(read_puzzle_options(data)), mode=mode)

    def write_shared(self, options: RushOptions) -> dict[str, Any]:
        """The mode travels with the level."""
        return {"mode": options.mode.value}
