"""How a map is played."""

from dataclasses import dataclass
from enum import Enum

from models.play.puzzle_options import PuzzleOptions


class RushMode(Enum):
    """Whether the whole map is on show, or only the rooms entered. The values are stored."""

    PLAN = "plan"
    EXPLORE = "explore"


@dataclass(frozen=True, kw_only=True)
class RushOptions(PuzzleOptions):
    """A puzzle's options, and the mode."""

    mode: RushMode = RushMode.PLAN
