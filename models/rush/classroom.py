"""A room during play, where things come and go."""

import json
from typing import Literal

from models.files.safe_text import Say, aloud
from models.rush.level_file.room_line import parse_room, write_room
from models.rush.rules.campus import MAP, Door, Room
from models.words import listed


class Classroom:
    """A room with an id, a course, exits, locks, and the items that lie there (its backpack)."""

    def __init__(self, text_desc: str | Room = "0 empty", *, say: Say = aloud) -> None:
        """Build the room from one line of a map, as text or already read."""
        room = text_desc if isinstance(text_desc, Room) else parse_room(text_desc)
        self.id = room.id
        self.course = room.course
        self.exits = {door.direction: door.to for door in room.doors}
        self.locks = {door.direction: door.key for door in room.doors if door.key}
        self.backpack = list(room.items)
        self._say = say

    def add_item(self, item: str) -> None:
        """Leave the item here."""
        self.backpack.append(item)

    def remove_item(self, item: str) -> bool:
        """Take the item away, and return whether it was here."""
        if item not in self.backpack:
            self._say("Failure to find the item in the classroom.")
            return False
        self.backpack.remove(item)
        return True

    def get_room(self, direction: str) -> int | Literal[False]:
        """The id of the room that way, or False. Test with ``is False``, since 0 is an id."""
        return self.exits.get(direction, False)

    def doors(self) -> dict[str, Door]:
        """Each exit together with its lock, by direction letter."""
        return {way: Door(way, to, self.locks.get(way)) for way, to in self.exits.items()}

    def __eq__(self, other: object) -> bool:
        """Rooms are equal with the same id, course, exits, locks and items."""
        if not isinstance(other, Classroom):
            return NotImplemented
        return all(
            getattr(self, part) == getattr(other, part)
            for part in ("id", "course", "exits", "locks", "backpack")
        )

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        """The course, items and exits in words."""
        ways = [
            f"{MAP[way]} (needs the {self.locks[way]})" if way in self.locks else MAP[way]
            for way in self.exits
        ]
        items = f"You see: {', '.join(self.backpack)}." if self.backpack else "Nothing lies here."
        exits = f"You can go {listed(ways)}." if ways else "There is no way out."
        return f"You are in {self.course}. {items} {exits}"

    def __repr__(self) -> str:
        """The call that builds an equal room."""
        room = Room(self.id, self.course, tuple(self.doors().values()), tuple(self.backpack))
        return f"Classroom({json.dumps(write_room(room), ensure_ascii=False)})"
