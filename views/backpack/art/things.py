"""A thing with a shape: its picture, on a tile that covers exactly its squares."""

from decimal import Decimal
from functools import cache, lru_cache, partial
from itertools import product

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QPainter, QPainterPath, QTransform
from PyQt5.QtSvg import QSvgRenderer

from assets import asset_folder
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import ItemTwist, Traveller, Treasure
from models.backpack.rules.shapes import Polyomino, Square, neighbours
from models.backpack.rules.things import THINGS
from views.backpack.art import palette
from views.backpack.art.item_icons import icon_for
from views.look.icons import draw_icon
from views.look.painting import inset, pen
from views.look.sprites import stamp
from views.look.theme import faded, mix

_UNIT = 100
"""The side of a square in the pictures, and in outlines before they are scaled."""


def shape_of(thing: Treasure, turns: int = 0) -> Polyomino:
    """The squares of a thing on a level with shapes, once it is turned."""
    assert thing.shape is not None
    return thing.shape.turned(turns)


def sample_thing(name: str, value: int, twist: ItemTwist | None = None) -> Treasure:
    """One of the drawn things, for an illustration."""
    shape = Polyomino.of(THINGS[name])
    return Treasure(name, Decimal(len(shape.squares)), Decimal(value), twist=twist, shape=shape)


def sample_bag(picture: str) -> Traveller:
    """A bag such as ``XX./XXX``, for an illustration."""
    return Traveller("", Decimal(picture.count("X")), shape=Polyomino.of(picture))


def square_box(square: Square, origin: QPointF, side: float) -> QRectF:
    """Where a square is, on a grid whose top left corner is at ``origin``."""
    row, col = square
    return QRectF(origin.x() + col * side, origin.y() + row * side, side, side)


def outline(
    squares: frozenset[Square], origin: QPointF, side: float, margin: int = 4
) -> QPainterPath:
    """The rounded edge of some squares, drawn in by a margin in hundredths of a square."""
    place = QTransform.fromTranslate(origin.x(), origin.y()).scale(side / _UNIT, side / _UNIT)
    return place.map(_outline(squares, margin))


@lru_cache(maxsize=256)
def _outline(squares: frozenset[Square], margin: int) -> QPainterPath:
    """The union of every whole block of one square, two or two by two."""
    path = QPainterPath()
    path.setFillRule(Qt.WindingFill)
    for (row, col), height, width in product(squares, (1, 2), (1, 2)):
        if squares.issuperset(product(range(row, row + height), range(col, col + width))):
            block = QRectF(col * _UNIT, row * _UNIT, width * _UNIT, height * _UNIT)
            path.addRoundedRect(inset(block, margin), 18 - margin, 18 - margin)
    return path.simplified()


def picture_of(thing: Treasure) -> tuple[str, int] | None:
    """The picture that suits a name's last word, and the turns after which it fills the shape."""
    name = thing.name.rpartition(" ")[2].capitalize()
    if name not in THINGS:
        return None
    drawn = Polyomino.of(THINGS[name])
    return next(((name, turns) for turns in range(4) if drawn.turned(turns) == thing.shape), None)


def draw_thing(painter: QPainter, box: QRectF, thing: Treasure, turns: int = 0) -> None:
    """Draw a thing, turned, in the box that its squares then span."""
    if painter.transform().isScaling():
        _draw(thing, turns, painter, box)
    else:
        name = f"thing {thing.name} {thing.shape} {thing.rarity} {turns}"
        stamp(painter, box, name, partial(_draw, thing, turns))


def _draw(thing: Treasure, turns: int, painter: QPainter, box: QRectF) -> None:
    shape = shape_of(thing, turns)
    side = box.width() / shape.width
    tile = palette.TILES[RARITIES.index(thing.rarity)]
    edge = outline(shape.squares, box.topLeft(), side)
    painter.save()
    painter.setPen(pen(mix(tile, palette.DARK, 0.55), max(1.0, side / 36)))
    painter.setBrush(tile)
    painter.drawPath(edge)
    for square in shape.squares:
        if sum(square) % 2:  # Chequered, so that its squares can be counted.
            patch = QPainterPath()
            patch.addRect(square_box(square, box.topLeft(), side))
            painter.fillPath(patch.intersected(edge), faded(palette.DARK, 0.09))
    if picture := picture_of(thing):
        name, already = picture
        renderer = _renderer(name)
        upright = renderer.viewBoxF()
        painter.translate(box.center())
        painter.rotate(90 * (already + turns))
        painter.scale(side / _UNIT, side / _UNIT)
        renderer.render(painter, upright.translated(-upright.center()))
    else:
        _draw_parcel(painter, shape, box.topLeft(), side, icon_for(thing.name))
    painter.restore()


def _draw_parcel(
    painter: QPainter, shape: Polyomino, origin: QPointF, side: float, icon: str
) -> None:
    """A thing that has no picture is wrapped in paper and string, with an icon on its label."""
    squares = shape.squares
    painter.setPen(pen(palette.LINING, side / 25))
    painter.setBrush(palette.PAPER_WRAP)
    painter.drawPath(outline(squares, origin, side, 12))
    painter.setPen(pen(palette.STRING, side / 22))
    for square in squares:
        centre = square_box(square, origin, side).center()
        for beside in neighbours(square):
            way = square_box(beside, origin, side).center() - centre
            painter.drawLine(centre, centre + way * (0.5 if beside in squares else 0.36))
    middle = max(sorted(squares), key=lambda square: len(squares.intersection(neighbours(square))))
    label = inset(square_box(middle, origin, side), 0.17 * side)
    painter.setPen(pen(palette.LINING, side / 30))
    painter.setBrush(palette.COIN)
    painter.drawEllipse(label)
    draw_icon(painter, icon, inset(label, 0.09 * side), palette.LINING)


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(asset_folder("things") / f"{name.lower()}.svg"))
