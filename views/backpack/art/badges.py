"""The signs of the twists."""

from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from PyQt5.QtCore import QLineF, QRectF
from PyQt5.QtGui import QColor, QPainter, QPolygonF

from models.backpack.rules.item import RARITIES
from views.backpack.art import palette
from views.look.icons import draw_icon
from views.look.painting import inset, pen
from views.look.theme import mix

SET_ICONS = (
    *("link-variant", "puzzle", "heart", "moon-waning-crescent", "clover", "anchor"),
    *("cards-spade", "cards-club", "hexagon", "triangle", "square", "circle"),
)
APART_ICONS = (
    *("alert", "lightning-bolt", "close-octagon", "flash-alert", "biohazard", "radioactive"),
    *("magnet", "bug", "bomb", "weather-tornado", "sword-cross", "hand-back-right"),
)
TELLING_ICONS = MappingProxyType(
    {
        "fire": "fire",
        "poison": "skull",
        "curse": "ghost",
        "glass": "glass-fragile",
        "noise": "bell",
        "magic": "auto-fix",
        "water": "water",
        "ice": "snowflake",
    }
)
"""For groups whose names say what they are. No other group gets one of these."""


class Outline(Enum):
    """A badge's shape tells its rule: square for separate packs, and six-sided for a gap."""

    ROUND = auto()
    SQUARE = auto()
    HEXAGON = auto()


class BlockBadge(NamedTuple):
    """An icon on a coloured ground."""

    icon: str
    rgb: int
    outline: Outline = Outline.ROUND


REQUIRED = BlockBadge("pin", palette.BRIGHT.rgb())


def set_badge(number: int) -> BlockBadge:
    """The badge of a level's first set, or of its second, and so on."""
    colours = palette.SET_BADGES
    return BlockBadge(SET_ICONS[number % len(SET_ICONS)], colours[number % len(colours)].rgb())


def apart_badge(number: int, name: str) -> BlockBadge:
    """The same for the groups that are kept apart, with a picture of the name if there is one."""
    colours = palette.APART_BADGES
    icon = TELLING_ICONS.get(name.casefold(), APART_ICONS[number % len(APART_ICONS)])
    return BlockBadge(icon, colours[number % len(colours)].rgb(), Outline.SQUARE)


def gap_badge(number: int, name: str) -> BlockBadge:
    """The same for the groups that must not touch."""
    colours = palette.GAP_BADGES
    icon = apart_badge(number, name).icon
    return BlockBadge(icon, colours[number % len(colours)].rgb(), Outline.HEXAGON)


def doubling_badge(rarity: str) -> BlockBadge:
    """The badge of a traveller who doubles a rarity, in a light shade of its colour."""
    shade = mix(palette.FINISHES[RARITIES.index(rarity)].top, palette.BRIGHT, 0.5)
    return BlockBadge("bag-personal", shade.rgb())


def draw_badge(painter: QPainter, box: QRectF, badge: BlockBadge) -> None:
    """Draw a badge that fills a square."""
    edge = box.width() / 14
    painter.setPen(pen(palette.DARK, edge))
    painter.setBrush(QColor.fromRgb(badge.rgb))
    if badge.outline is Outline.HEXAGON:
        spokes = (QLineF.fromPolar(0.54 * box.width(), angle) for angle in range(30, 360, 60))
        painter.drawPolygon(QPolygonF([box.center() + spoke.p2() for spoke in spokes]))
    else:
        radius = box.width() * (0.2 if badge.outline is Outline.SQUARE else 0.5)
        painter.drawRoundedRect(inset(box, edge / 2), radius, radius)
    draw_icon(painter, badge.icon, inset(box, box.width() * 0.16), palette.DARK)
