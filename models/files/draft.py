"""A level being edited: its text, where it is saved, and every earlier state."""

from typing import NamedTuple


class DraftState(NamedTuple):
    """One state of a draft. ``path`` is its file, or empty if it has none yet."""

    text: str
    path: str = ""


class Draft:
    """Undo and redo for an editor. Opening another file is a step too, so it loses nothing."""

    def __init__(self, state: DraftState) -> None:
        """Begin with one state."""
        self.state = state
        self._before: list[DraftState] = []
        self._after: list[DraftState] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is an earlier state."""
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone state."""
        return bool(self._after)

    def change(self, state: DraftState) -> None:
        """Move on to a new state, if it is one."""
        if state != self.state:
            self._before.append(self.state)
            self._after.clear()
            self.state = state

    def undo(self) -> None:
        """Go back one state."""
        self._after.append(self.state)
        self.state = self._before.pop()

    def redo(self) -> None:
        """Go forward one state."""
        self._before.append(self.state)
        self.state = self._after.pop()
