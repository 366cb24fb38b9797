"""The school's colours, by day for the light theme and by night for the dark one."""

from functools import cache
from types import MappingProxyType

from PyQt5.QtGui import QColor

from views.look.theme import PAPER, theme

_COLOURS = MappingProxyType(
    {
        # Outside, and the building
        "lawn": "BFD9A6 1D3327",
        "grass": "A5C68A 2A4635",
        "tree": "7DB06C 2F5A3E",
        "leaves": "93C27F 3C6E4C",
        "shadow": "9DB888 13241B",
        "wall": "3B4558 9FACBF",
        "hall": "E9E2D2 4A5668",
        "fog": "D5DAE0 252D36",
        "writing": "2C3340 F2F4F0",
        # Floors. A darkened pastel is mud, so by night each has a deep colour of its own.
        "rose": "F7DDD2 683A54",
        "sand": "F0E4C4 30507A",
        "mint": "DCEBD3 1F5C54",
        "lilac": "E6DDF0 4C4080",
        "stone": "E6E6E1 3B4859",
        "exam": "FBE08F 96600F",
        # Furniture
        "wood": "C99B62 A17A4B",
        "dark_wood": "8A6238 5E4327",
        "board": "24483A 1B382D",
        "metal": "9AA6B2 77838F",
        "clay": "C9846B A5664F",
        "glass": "8DB8CC 6892A6",
        "plant": "6FA568 588C55",
        "white": "FFFDF7 F3F1E8",
        "outline": "232B38 12171F",
        # People
        "skin": "F6CBA0 F0C49A",
        "hair": "6B3E1E 7A4823",
        "jumper": "1D5FBF 4A8CEB",
        "rival": "1B7046 3FA872",
        "uniform": "B93025 DE4A3C",
        "trousers": "3B4558 2A3240",
        "bag": "EA8638 D97A30",
        "pocket": "A85314 994A10",
        "stitch": "F2B47E E8A76E",
        "strap": "8F4714 6E350D",
        # Twists
        "gate": "C8400E F06A2E",
        "puddle": "6DB6EE 4C9BDB",
        "bucket": "1765B8 8CC6F7",
        "caution": "F5B80F F5C233",
        # Things, which always lie on white
        "pencil": "C77700 C77700",
        "eraser": "D6336C D6336C",
        "paper": "4A5A70 4A5A70",
        "cheatsheet": "1D5FBF 1D5FBF",
        "brass": "8F5400 8F5400",
        "steel": "0F7B6C 0F7B6C",
        "clutter": "8A8F98 80858E",
    }
)


def paint(name: str) -> QColor:
    """One of the school's colours, in the theme that is in force."""
    return _paint(name, by_day=theme().name == PAPER.name)


@cache
def _paint(name: str, *, by_day: bool) -> QColor:
    day, night = _COLOURS[name].split()
    return QColor(f"#{day if by_day else night}")
