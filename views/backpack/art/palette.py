"""The colours of the storeroom. Things look alike in both themes; only the room's light changes."""

from typing import NamedTuple

from PyQt5.QtGui import QColor

from views.look.theme import CHALKBOARD, PAPER, theme


def _colours(codes: str) -> tuple[QColor, ...]:
    return tuple(QColor(f"#{code}") for code in codes.split())


class Finish(NamedTuple):
    """A block's colour at its top and at its foot, and that of the writing on it."""

    top: QColor
    foot: QColor
    ink: QColor


FINISHES = (
    Finish(*_colours("5F7570 4A5D59 FFFFFF")),
    Finish(*_colours("3872C6 2A579E FFFFFF")),
    Finish(*_colours("F3C64F D99E22 2E2005")),
)
"""By rarity, from the commonest."""
TILES = _colours("DDE2DC B9D3F7 FBE3A0")
"""The same for the tile under a thing with a shape."""

COIN, PAPER_WRAP, STRING, BRASS = _colours("FFF6D8 CFA671 8C3B2E E2B04A")
WOOD, WOOD_SHADE = _colours("9A6B3C 6B4724")
LEATHER, LEATHER_SHADE, STITCH, LINING = _colours("9C6431 6F431D E3BC88 2B1A0C")
BRIGHT, DARK, FAULT = _colours("FFFFFF 1C1917 D92B1C")
FITS, CLASHES, ADVISED = CHALKBOARD.good, CHALKBOARD.error, CHALKBOARD.gold
"""Marks inside a bag, which is dark in any light."""

SET_BADGES = _colours("7BD8A5 D2B4FF 7FD6EE F2C14E")
APART_BADGES = _colours("FF8A7A FFB066 FF9BD0")
GAP_BADGES = _colours("FFD84A FFF1B8 D9E85C")
SKINS = _colours("F3CDA6 C68B5E E8B48A 9A6642")
CLOTHES = _colours("6FA3EE 4FA873 E9883F A9794F B583E0 D9605A 4DB6B0")
STEEL, HAIR, BOOTS = _colours("BFC7D0 5B3A1E 39414F")


class Wall(NamedTuple):
    """The wall behind the shelves, and the joints between its boards."""

    wall: QColor
    joint: QColor


_DAY, _NIGHT = Wall(*_colours("F3EAD7 E8DCC2")), Wall(*_colours("151E1C 1C2825"))


def room() -> Wall:
    """The storeroom in the theme in force."""
    return _DAY if theme().name == PAPER.name else _NIGHT


_DAY_TABLE, _NIGHT_TABLE = Wall(*_colours("D9B382 C49A66")), Wall(*_colours("47331F 382716"))


def table() -> Wall:
    """The table's planks in the theme in force."""
    return _DAY_TABLE if theme().name == PAPER.name else _NIGHT_TABLE
