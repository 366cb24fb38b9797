"""The options that every puzzle has, and their JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from models.difficulty import Difficulty


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions:
    """Where a level came from, which decides what it says first and what Next does."""

    lesson: str = ""
    """What a campaign level teaches, in one sentence."""
    difficulty: Difficulty | None = None
    """How hard a generated level was asked to be."""
    twists: bool = False
    """Whether it was asked to have twists."""
    trial: bool = False
    """Whether the level is being tried out from the editor."""


def write_puzzle_options(options: PuzzleOptions) -> dict[str, Any]:
    """The options that are set."""
    difficulty = options.difficulty.value if options.difficulty else None
    fields = {
        "lesson": options.lesson,
        "difficulty": difficulty,
        "twists": options.twists,
        "trial": options.trial,
    }
    return {key: value for key, value in fields.items() if value}


def read_puzzle_options(data: Mapping[str, Any]) -> PuzzleOptions:
    """The options that make sense."""
    return PuzzleOptions(
        lesson=str(data.get("lesson") or ""),
        difficulty=next((d for d in Difficulty if d.value == data.get("difficulty")), None),
        twists=bool(data.get("twists")),
        trial=bool(data.get("trial")),
    )
