"""What a course's name says about its room: the sign, the floor and the furniture."""

from enum import Enum, auto
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple
from zlib import crc32

from models.rush.rules.campus import EXAM
from views.rush.art.shapes import OVAL, Shape


class Flooring(Enum):
    """What a floor is laid with."""

    BOARDS = auto()
    TILES = auto()
    CARPET = auto()
    COURT = auto()


class Subject(NamedTuple):
    """A room's icon, the colour and kind of its floor, and what stands in its corner."""

    icon: str
    floor: str
    flooring: Flooring
    furniture: tuple[Shape, ...]


_BOOKCASE = (
    Shape("wood", 4, 14, 92, 84),
    Shape("dark_wood", 11, 21, 78, 31),
    Shape("dark_wood", 11, 59, 78, 31),
    Shape("clay", 15, 26, 14, 26),
    Shape("glass", 31, 30, 12, 22),
    Shape("plant", 45, 25, 15, 27),
    Shape("glass", 42, 64, 14, 26),
    Shape("metal", 58, 68, 12, 22),
    Shape("clay", 72, 63, 13, 27),
)
_BLACKBOARD = (
    Shape("dark_wood", 16, 60, 7, 38),
    Shape("dark_wood", 77, 60, 7, 38),
    Shape("wood", 2, 14, 96, 62),
    Shape("board", 8, 20, 84, 50),
    Shape("metal", 17, 31, 40, 5),
    Shape("metal", 17, 43, 62, 5),
    Shape("metal", 17, 55, 28, 5),
)
_BENCH = (
    Shape("metal", 8, 70, 8, 28),
    Shape("metal", 84, 70, 8, 28),
    Shape("glass", 25, 18, 12, 26),
    Shape("glass", 14, 34, 34, 32, OVAL),
    Shape("clay", 60, 32, 10, 34, 80),
    Shape("plant", 75, 24, 10, 42, 80),
    Shape("metal", 0, 63, 100, 13),
)
_PLANT = (
    Shape("plant", 8, 30, 42, 32, OVAL),
    Shape("plant", 50, 26, 42, 34, OVAL),
    Shape("tree", 32, 6, 36, 56, OVAL),
    Shape("clay", 31, 64, 38, 34, 40),
    Shape("clay", 25, 60, 50, 12),
)
_EASEL = (
    Shape("dark_wood", 22, 50, 7, 48),
    Shape("dark_wood", 71, 50, 7, 48),
    Shape("dark_wood", 46, 4, 8, 20),
    Shape("glass", 14, 14, 72, 56, 8),
    Shape("plant", 14, 52, 72, 18, 8),
    Shape("exam", 58, 21, 18, 18, OVAL),
    Shape("wood", 8, 69, 84, 8),
)
_PIANO = (
    Shape("trousers", 2, 22, 96, 58),
    Shape("trousers", 6, 70, 9, 28),
    Shape("trousers", 85, 70, 9, 28),
    Shape("white", 8, 52, 84, 21, 0),
    *(Shape("trousers", x, 50, 6, 14, 0) for x in (17, 29, 48, 60, 72)),
)
_GLOBE = (
    Shape("dark_wood", 46, 66, 8, 26),
    Shape("dark_wood", 28, 89, 44, 9, 80),
    Shape("glass", 18, 10, 64, 64, OVAL),
    Shape("plant", 28, 20, 25, 21, OVAL),
    Shape("plant", 50, 40, 21, 25, OVAL),
)
_COMPUTER = (
    Shape("wood", 8, 76, 8, 22),
    Shape("wood", 84, 76, 8, 22),
    Shape("metal", 43, 54, 14, 18),
    Shape("metal", 16, 14, 68, 46),
    Shape("board", 22, 20, 56, 34),
    Shape("wood", 0, 69, 100, 12),
)
_SOFA = (
    Shape("clay", 10, 36, 80, 44, 50),
    Shape("wood", 12, 68, 76, 26, 30),
    Shape("clay", 0, 56, 17, 40, 70),
    Shape("clay", 83, 56, 17, 40, 70),
)
_VAULT = (
    Shape("wood", 20, 52, 60, 15),
    Shape("wood", 14, 68, 72, 15),
    Shape("wood", 8, 84, 84, 14),
    Shape("clay", 16, 34, 68, 17, 90),
)

_ROOMS = (
    ("sand", Flooring.BOARDS, _BLACKBOARD, "MTH pi STT chart-bell-curve"),
    ("stone", Flooring.TILES, _BENCH, "PHY atom CEM flask AST telescope"),
    ("mint", Flooring.TILES, _PLANT, "BIO leaf FOR pine-tree ZOL paw ANP bone"),
    ("rose", Flooring.BOARDS, _EASEL, "ART palette"),
    ("lilac", Flooring.BOARDS, _PIANO, "MUS music THR drama-masks"),
    ("sand", Flooring.CARPET, _BOOKCASE, "HST pillar LAW gavel PLS bank PHL thought-bubble"),
    ("rose", Flooring.CARPET, _BOOKCASE, "WRA feather ENG book-open-page-variant JRN newspaper"),
    ("mint", Flooring.BOARDS, _GLOBE, "GEO earth GLG terrain"),
    ("rose", Flooring.TILES, _GLOBE, "FRN translate SPN translate GRM translate LIN translate"),
    ("lilac", Flooring.TILES, _COMPUTER, "ECO chart-line ACC calculator ECE chip CSE code-tags"),
    ("lilac", Flooring.CARPET, _SOFA, "PSY head-cog SOC account-group"),
    ("sand", Flooring.COURT, _VAULT, "KIN basketball"),
)
_SUBJECTS = MappingProxyType(
    {
        code: Subject(icon, floor, flooring, furniture)
        for floor, flooring, furniture, signs in _ROOMS
        for code, icon in zip(signs.split()[::2], signs.split()[1::2], strict=True)
    }
)


@lru_cache(maxsize=4096)
def subject_of(course: str) -> Subject:
    """The look of a course's room. An unknown subject borrows one, always the same."""
    if course == EXAM:
        return Subject("school", "exam", Flooring.BOARDS, ())
    if known := _SUBJECTS.get(course[:3]):
        return known
    floor, flooring, furniture, _ = _ROOMS[crc32(course[:3].encode()) % len(_ROOMS)]
    return Subject("human-male-board", floor, flooring, furniture)
