"""The JSON that moves and options become in the store and in a share code.

Everywhere else they are typed values. These forms are released, so they may grow but not change.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from models.play.record import Aid, Event, Move, OptionsT, Target


class JsonForms(ABC, Generic[OptionsT]):
    """Turns one game's moves and options into plain JSON values, and back."""

    @abstractmethod
    def write_move(self, move: Move) -> list[Any]:
        """A verb and its arguments."""

    @abstractmethod
    def read_move(self, data: Sequence[Any]) -> Move:
        """The move that was written so. Raises ValueError if none was."""

    @abstractmethod
    def write_options(self, options: OptionsT) -> dict[str, Any]:
        """All of a start's options."""

    @abstractmethod
    def read_options(self, data: Mapping[str, Any]) -> OptionsT:
        """Options from anywhere, with a default for whatever is missing or makes no sense."""

    def write_shared(self, options: OptionsT) -> dict[str, Any]:
        """Those of the options that travel with the level in a share code."""
        return {}

    def write_event(self, event: Event) -> list[Any]:
        """An event, which begins with what kind it is."""
        match event:
            case Aid.UNDO:
                return ["undo"]
            case Aid.REDO:
                return ["redo"]
            case Aid.HINT:
                return ["hint"]
            case Target(value, proven, None):
                return ["mark", value, proven]
            case Target():
                return ["mark", *event]
            case _:
                return ["move", *self.write_move(event)]

    def read_event(self, data: Any) -> Event:
        """The event that was written so. Raises ValueError if none was."""
        match data:
            case ["undo"]:
                return Aid.UNDO
            case ["redo"]:
                return Aid.REDO
            case ["hint"]:
                return Aid.HINT
            case ["mark", value, proven]:
                return Target(value, proven)
            case ["mark", value, proven, int() | float() as wasted]:
                return Target(value, proven, wasted)
            case ["move", *move]:
                return self.read_move(move)
        raise ValueError(f"{data!r} is not an event")
