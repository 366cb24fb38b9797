"""A level being edited: its text, where it is saved, and every earlier state."""

import zlib
from pathlib import Path
from typing import NamedTuple


class DraftState(NamedTuple):
    """One state of a draft. ``path`` is its file, or empty if it has none yet."""

    id: str
    text: str
    path: str = ""
    file_print: str = ""
    """What the file was like when it was last opened or saved here."""
    title: str = ""


class SavedDraft(NamedTuple):
    """A draft as the store keeps it. ``unsaved`` is whether it holds work that is in no file."""

    id: str
    game: str
    text: str
    path: str
    file_print: str
    unsaved: bool
    updated: float
    title: str = ""


def fingerprint(path: str | Path) -> str:
    """What tells a file's present contents from any other. Empty if it cannot be read."""
    try:
        data = Path(path).read_bytes() if Path(path).is_file() else None
    except OSError:
        return ""
    return "" if data is None else f"{len(data)}:{zlib.crc32(data)}"


class Draft:
    """Undo and redo for an editor. Opening another file is a step too, so it loses nothing."""

    def __init__(self, state: DraftState) -> None:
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
