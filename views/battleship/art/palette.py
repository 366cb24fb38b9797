"""The colours of the sea. Things look alike in both themes; only the light on the water changes."""

from typing import NamedTuple

from PyQt5.QtGui import QColor

from views.look.theme import CHALKBOARD, PAPER, theme


def _colours(codes: str) -> tuple[QColor, ...]:
    return tuple(QColor(f"#{code}") for code in codes.split())


class Depths(NamedTuple):
    """The water at the top of a board, and at its foot."""

    shallow: QColor
    deep: QColor


class Paintwork(NamedTuple):
    """The colours of one ship."""

    outline: QColor
    hull: QColor
    deck: QColor
    planks: QColor
    fitting: QColor
    trim: QColor


DAY, NIGHT = Depths(*_colours("2577B0 185C92")), Depths(*_colours("1C5675 12364E"))
FOAM, BRIGHT, DARK = _colours("D5EEFA FFFFFF 14181D")
EMBER, FLAME, SPARK, SMOKE = _colours("E2491F FF9A2E FFE27A 2A2C31")
UNLIKELY, LIKELY = _colours("12344D 08808C")
"""The two ends of the scale on which odds are drawn."""

FITS, CLASHES, ADVISED = CHALKBOARD.good, CHALKBOARD.error, CHALKBOARD.gold
"""Marks on the water, which is dark in any light."""

STEEL = Paintwork(*_colours("222B35 C5CED8 8996A5 C9A877 4B5767 F1F5F9"))
CHARRED = Paintwork(*_colours("0E0F12 6A5F5C 38312F 43342A 1F1C1D 7D6A60"))

SKINS = _colours("F3CDA6 C68B5E E8B48A 9A6642 F0D2BC")
SKIES = _colours("9AD7F0 F4B183 9FD8B8 B9A8EC C4D4E6")
NAVY, RED, BRASS, GINGER, BLACK_HAIR, WHITE_HAIR = _colours(
    "223A66 C93C32 EDB93F D9772B 2B211E ECEFF2"
)


def depths() -> Depths:
    """The water in the theme in force."""
    return DAY if theme().name == PAPER.name else NIGHT
