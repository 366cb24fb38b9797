"""The student who is late for the exam."""

from collections.abc import Iterable

from models.files.safe_text import Say, aloud
from models.rush.rules.campus import SLOTS


class Student:
    """A student in a room, with a backpack of six slots."""

    def __init__(
        self, item_list: Iterable[str] | None = None, classroom_id: int = -1, *, say: Say = aloud
    ) -> None:
        """Start in that room, with a copy of these items."""
        self.backpack = list(item_list or ())
        self.classroom_id = classroom_id
        self._say = say

    def place(self, classroom_id: int) -> None:
        """Put the student in that room."""
        self.classroom_id = classroom_id

    def add_item(self, item: str) -> bool:
        """Pack the item if there is a free slot, and return whether there was."""
        if len(self.backpack) >= SLOTS:
            self._say("Backpack is full.")
            return False
        self.backpack.append(item)
        return True

    def remove_item(self, item: str) -> bool:
        """Unpack the item, and return whether it was there."""
        if item not in self.backpack:
            self._say("Failed to remove item from backpack.")
            return False
        self.backpack.remove(item)
        return True

    def __eq__(self, other: object) -> bool:
        """Students are equal in the same room with the same backpack."""
        if not isinstance(other, Student):
            return NotImplemented
        return (self.classroom_id, self.backpack) == (other.classroom_id, other.backpack)

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        """``Backpack: Empty`` or ``Backpack: pencil, apple``."""
        return f"Backpack: {', '.join(self.backpack)}" if self.backpack else "Backpack: Empty"

    def __repr__(self) -> str:
        """The call that builds an equal student."""
        return f"Student({self.backpack!r}, {self.classroom_id!r})"
