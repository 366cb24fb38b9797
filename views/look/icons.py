"""Icons as vector outlines, by their Material Design names.

They come from qtawesome's ``mdi6`` font. Importing qtawesome loads a dozen fonts and would double
the time to the first frame, so this module reads that one font and its index directly.
"""

import json
from collections.abc import Mapping
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QColor, QPainter, QPainterPath, QRawFont, QTransform

from views.look.sprites import stamp

_FAMILY = "materialdesignicons6-"
_UNITS = 512
_LARGEST_SPRITE = 48


def draw_icon(painter: QPainter, name: str, box: QRectF, ink: QColor) -> None:
    """Draw an icon as large as fits, centred in the box."""
    side = min(box.width(), box.height())
    if side <= _LARGEST_SPRITE and not painter.transform().isScaling():
        side = max(1, round(side))
        spot = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
        stamp(painter, spot, f"{name} {ink.rgba()}", partial(_fill, name, ink))
    else:
        _fill(name, ink, painter, box)


def _fill(name: str, ink: QColor, painter: QPainter, box: QRectF) -> None:
    side = min(box.width(), box.height())
    painter.save()
    painter.translate(box.center().x() - side / 2, box.center().y() - side / 2)
    painter.scale(side, side)
    painter.fillPath(_outline(name), ink)
    painter.restore()


@cache
def _outline(name: str) -> QPainterPath:
    """An icon within the unit square. Raises KeyError for a name that the font lacks."""
    font = _font()
    (glyph,) = font.glyphIndexesForString(chr(int(_index()[name], 16)))
    to_unit = QTransform.fromScale(1 / _UNITS, 1 / _UNITS).translate(0, font.ascent())
    return to_unit.map(font.pathForGlyph(glyph))


@cache
def _font() -> QRawFont:
    return QRawFont(str(_font_file(".ttf")), _UNITS)


@cache
def _index() -> Mapping[str, str]:
    index: dict[str, str] = json.loads(_font_file(".json").read_bytes())
    return index


def _font_file(suffix: str) -> Path:
    """One of the font's two files, found without importing its package."""
    package = find_spec("qtawesome")
    assert package is not None and package.origin is not None
    files = Path(package.origin).with_name("fonts").iterdir()
    return next(f for f in files if f.name.startswith(_FAMILY) and f.suffix == suffix)
