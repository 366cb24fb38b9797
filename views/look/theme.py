"""Colours, sizes and fonts. No widget has any of its own."""

from typing import NamedTuple

from PyQt5.QtCore import QCoreApplication, QSize
from PyQt5.QtGui import QColor, QFont

PAGE_EMS = QSize(64, 40)
"""Every page fits in this many ems. Type is never made larger than that allows."""

_ROOMY_EMS = QSize(92, 58)
_SMALLEST_EM, _USUAL_EM = 12, 14

SMALL, BODY, LARGE, TITLE, BANNER = 0.87, 1.0, 1.2, 1.55, 2.5
"""The sizes of type, in ems."""


class Theme(NamedTuple):
    """A palette, the height of body text in pixels (one em), and whether things move."""

    name: str
    background: QColor
    surface: QColor
    line: QColor
    water: QColor
    ink: QColor
    muted: QColor
    accent: QColor
    error: QColor
    good: QColor
    gold: QColor
    em: int = _USUAL_EM
    motion: bool = True

    def px(self, ems: float) -> int:
        """A length in pixels."""
        return round(ems * self.em)

    def size(self, width: float, height: float) -> QSize:
        """A size in pixels, from one in ems."""
        return QSize(self.px(width), self.px(height))

    def font(self, ems: float = BODY, *, bold: bool = False) -> QFont:
        """The system's typeface at one of our sizes."""
        return font_of(self.px(ems), bold=bold)

    def sized_for(self, window: QSize, system_em: int) -> "Theme":
        """The same with type as large as the system's, or more or less as the window asks."""

        def fitting(ems: QSize) -> int:
            """The em at which the window is just so many ems across and down."""
            return min(window.width() // ems.width(), window.height() // ems.height())

        wanted = max(_USUAL_EM, system_em, fitting(_ROOMY_EMS))
        return self._replace(em=max(_SMALLEST_EM, min(wanted, fitting(PAGE_EMS))))


def _theme(name: str, colours: str) -> Theme:
    """A theme from its colours, in the order of the fields."""
    return Theme(name, *(QColor(f"#{code}") for code in colours.split()))  # type: ignore[arg-type]


PAPER = _theme("paper", "F7F4EC FFFFFF C9D6E3 DCEBF7 1F2A37 556273 1D5FBF B93025 1B7046 8F5400")
CHALKBOARD = _theme(
    "chalkboard", "1B2624 243230 3C4F4B 1E3540 EEF2EC A9B8B2 8AB8FF FF8A7A 7BD8A5 F2C14E"
)


def theme() -> Theme:
    """The theme in force, which the application object carries."""
    application = QCoreApplication.instance()
    return (application and application.property("theme")) or PAPER


def colour(role: str) -> QColor:
    """A colour of the theme in force, by the name of its field."""
    found: QColor = getattr(theme(), role)
    return found


def font_of(pixels: float, *, bold: bool = False) -> QFont:
    """The system's typeface at a size in pixels, for drawings that scale with their widget."""
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def mix(base: QColor, tint: QColor, amount: float) -> QColor:
    """The base colour moved part of the way toward the tint."""
    pairs = zip(base.getRgb()[:3], tint.getRgb()[:3], strict=True)
    red, green, blue = (round(a + (b - a) * amount) for a, b in pairs)
    return QColor(red, green, blue)


def faded(base: QColor, opacity: float) -> QColor:
    """The colour, partly transparent."""
    return QColor(base.red(), base.green(), base.blue(), round(255 * opacity))


class Themed:
    """A widget or layout that keeps something from the theme, such as a font or a fixed size."""

    def restyle(self) -> None:
        """Take it from the theme again. Called whenever the theme or the em changes."""
