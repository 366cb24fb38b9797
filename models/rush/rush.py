"""The rules of Rush, and the commands of the text game, which is always in English."""

import os
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal

from models.files.document import Document
from models.files.safe_text import Say, aloud, tidy
from models.rush import level_file
from models.rush.classroom import Classroom
from models.rush.rules.campus import EXAM, MAP, NEEDED, SLOTS, Campus, extras, missing
from models.rush.rules.movement import Movement, Obstacle, Stride
from models.rush.rules.narration import twist_news, twist_rules
from models.rush.student import Student
from models.words import listed

WAYS = MappingProxyType({name.lower(): way for way, word in MAP.items() for name in (way, word)})
_NO_WAY: Mapping[Obstacle | None, str] = MappingProxyType(
    {
        Obstacle.WALL: "There is no way there.",
        Obstacle.NO_ROOM: "There is no way there: that door stays shut.",
    }
)
HELP = (
    "Commands, in any letter case:",
    "  S or search        look around the room",
    "  B or backpack      look in your backpack",
    "  P or pickup ITEM   pick something up",
    "  DR or drop ITEM    put something down",
    "  U, D, L or R       go up, down, left or right",
    "  H or help          show these commands",
    "  G or giveup        give up",
)


class _LazyClassrooms(dict[int, Classroom]):
    """Classrooms that are built when first asked for, so that a huge map opens at once."""

    def __init__(self, campus: Campus, say: Say) -> None:
        """Start with none built."""
        self._campus = campus
        self._say = say

    def __contains__(self, room: object) -> bool:
        """Whether the map has this room."""
        return room in self._campus

    def __missing__(self, room: int) -> Classroom:
        """Build a classroom."""
        return self.setdefault(room, Classroom(self._campus[room], say=self._say))


class Rush:
    """A student and the classrooms. ``warnings`` holds what was odd about the map's file.

    ``twist_state`` has where the hall monitor is, how the gates stand and what has been mopped.
    """

    def __init__(self, filename: str | os.PathLike[str], *, say: Say = aloud) -> None:
        """Read a map. Raises OSError if it does not open, and LevelError if it is malformed."""
        reading = level_file.parse(Document.read(filename))
        self._set_up(reading.level, say)
        self.warnings = reading.warnings

    @classmethod
    def from_text(cls, text: str, *, say: Say = aloud) -> "Rush":
        """A game on the map in this text."""
        reading = level_file.parse(Document.from_text(text))
        game = cls.__new__(cls)
        game._set_up(reading.level, say)
        game.warnings = reading.warnings
        return game

    @classmethod
    def from_campus(cls, campus: Campus, *, say: Say = aloud) -> "Rush":
        """A game on a map that has been read already. It lists only the classrooms asked for."""
        game = cls.__new__(cls)
        game._set_up(campus, say, _LazyClassrooms(campus, say))
        game.warnings = ()
        return game

    def _set_up(self, campus: Campus, say: Say, built: dict[int, Classroom] | None = None) -> None:
        """Furnish the rooms, and put the student in the one with the lowest id."""
        if built is None:
            built = {room.id: Classroom(room, say=say) for room in campus.values()}
        self.classrooms = built
        self.student = Student(classroom_id=min(campus), say=say)
        self.twist_state = campus.twists.opening
        self._campus = campus
        self._say = say

    @property
    def room(self) -> Classroom:
        """The room that the student is in."""
        return self.classrooms[self.student.classroom_id]

    def intro(self) -> None:
        """Print the story."""
        self._say(f"You overslept, and the {EXAM} exam starts in ten minutes!")
        self._say(f"Find {_the(NEEDED)}, and bring nothing else.")
        self._say(f"Your backpack holds {SLOTS} things. Pick up another and it is lost for good.")
        for line in twist_rules(self._campus.twists):
            self._say(line)

    def print_help(self) -> None:
        """Print the commands."""
        for line in HELP:
            self._say(line)

    def search(self) -> None:
        """Print the current room, and how any twists stand."""
        self._say(str(self.room))
        for line in twist_news(self._campus, self.room.id, self.twist_state):
            self._say(line)

    def backpack(self) -> None:
        """Print the student's backpack."""
        self._say(str(self.student))

    def pickup(self, item: str) -> bool:
        """Move an item from the room to the student. With a full backpack it is lost."""
        return self.room.remove_item(item) and self.student.add_item(item)

    def drop(self, item: str) -> bool:
        """Move an item from the student to the room, and return whether it was carried."""
        carried = self.student.remove_item(item)
        if carried:
            self.room.add_item(item)
        return carried

    def move(self, direction: str) -> bool:
        """Go that way, or print why not. Returns whether the student went."""
        stride = self.stride(direction)
        if stride.reason:
            self._say(_NO_WAY.get(stride.obstacle, stride.reason))
            return False
        self.student.place(self.room.exits[direction])
        self.twist_state = stride.after
        return True

    def stride(self, direction: str) -> Stride:
        """What going that way would do."""
        door = self.room.doors().get(direction)
        movement = Movement(self._campus, self.classrooms)
        return movement.stride(self.room.id, door, self.twist_state, self.student.backpack)

    def win(self) -> bool:
        """Whether the student is in the exam with the four things. Extras are pointed out."""
        carried = self.student.backpack
        if self.room.course != EXAM or missing(carried):
            return False
        if extras(carried):
            spare = [f"spare {it}" if carried.count(it) > 1 else it for it in extras(carried)]
            self._say(f"Nothing extra is allowed in the exam: drop {_the(spare)} first.")
            return False
        return True

    def prompt(self) -> Literal["win"] | bool:
        """Read a command and carry it out. Returns "win", False to stop, or True to go on."""
        try:
            line = input("> ")
        except EOFError:
            return False
        except UnicodeDecodeError:
            line = ""
        words = tidy(line.lower()).split()
        if words in (["g"], ["giveup"]):
            return False
        self._obey(words)
        return "win" if self.win() else True

    def _obey(self, words: list[str]) -> None:
        """Carry out a command, and tell the player what came of it."""
        match words:
            case ["s" | "search"]:
                self.search()
            case ["b" | "backpack"]:
                self.backpack()
            case ["h" | "help"]:
                self.print_help()
            case ["p" | "pickup", item]:
                self._if_done(self.pickup(item), f"You pick up the {item}.")
            case ["dr" | "drop", item]:
                self._if_done(self.drop(item), f"You drop the {item}.")
            case ["p" | "pickup" | "dr" | "drop" as verb, *_]:
                self._say(f"Name one item, as in: {verb} pencil")
            case [way] if way in WAYS:
                if self.move(WAYS[way]):
                    self.search()
            case _:
                self._say("Unknown command. Type H for help.")

    def _if_done(self, done: bool, news: str) -> None:
        """Report a success. A failure has spoken for itself."""
        if done:
            self._say(news)

    def __str__(self) -> str:
        """The current room."""
        return str(self.room)

    def __repr__(self) -> str:
        """The size of the map, and the student."""
        return f"<Rush: {len(self.classrooms)} rooms, {self.student!r}>"


def _the(items: Iterable[str]) -> str:
    """For example ``the paper and the pencil``."""
    return listed(f"the {item}" for item in items)
