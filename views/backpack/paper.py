"""An item list on paper, and its best packing."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter, QPainterPath

from models.backpack.rules import packing
from models.backpack.rules.layout import Arrangement, occupants
from models.backpack.rules.level import Level, Treasure
from models.backpack.rules.shapes import Polyomino, Square
from models.backpack.rules.wording import kg, kg_of, worth
from models.words import listed, plural, tr
from views import paper
from views.backpack.faces import knack_of, rule_of
from views.look.painting import LEFT, pen
from views.paper import LINE, Passage, outline, paragraph, table, write

_SQUARE = 76
"""Items and bags are printed to one scale, so that they can be cut out."""
_NARROWEST = 4 * _SQUARE

_Figure = tuple[str, Polyomino, Mapping[Square, int]]
"""A caption, a shape, and the item on each of its squares that has one."""


def question(level: Level) -> list[Passage]:
    """The task, the bags, and the items with room to write where each goes."""
    task = tr("Put things into the bags, so that they carry the most value.")
    if level.shaped:
        task = tr(
            "Fit things into the bags, so that they carry the most value. "
            "A thing may be turned, but not flipped over."
        )
    packs = ((each.label, _size(level, each.capacity), knack_of(each)) for each in level.travellers)
    items = (
        (f"{n}. {item.label}", _size(level, item.weight), worth(item.value), _notes(level, item))
        for n, item in enumerate(level.items, 1)
    )
    size = tr("Size") if level.shaped else tr("Weight")
    headings = (tr("Thing"), size, tr("Value"), "", tr("Bag"))
    bags: list[_Figure] = [(each.label, each.shape, {}) for each in level.travellers if each.shape]
    things: list[_Figure] = [
        (item.label, item.shape, dict.fromkeys(item.shape.squares, n))
        for n, item in enumerate(level.items)
        if item.shape
    ]
    return [
        paragraph(task),
        *table((0.27, 0.12, 0.61), (tr("Bag"), tr("Holds"), ""), *packs),
        *table((0.27, 0.12, 0.08, 0.45, 0.08), headings, *((*item, "") for item in items)),
        *_figures(bags),
        *_figures(things),
    ]


def answer(level: Level, position: Arrangement, *, proven: bool) -> list[Passage]:
    """What each bag carries."""
    value = worth(packing.value(level, position.packing))
    verdict = tr("The best value is {value}.", value=value)
    passages = [paragraph(verdict if proven else tr("The best found is {value}.", value=value))]
    bags: list[_Figure] = []
    for pack, traveller in enumerate(level.travellers):
        load = kg_of(packing.load(level, position.packing, pack), traveller.capacity)
        names = [
            f"{level.items[n].label} ({n + 1})" for n in packing.contents(position.packing, pack)
        ]
        bag = traveller.label if level.shaped else f"{traveller.label}, {load}"
        passages.append(paragraph(f"{bag}: {listed(names or [tr('nothing')])}"))
        if traveller.shape:
            bags.append((traveller.label, traveller.shape, occupants(level, position.layout, pack)))
    return passages + _figures(bags)


def _size(level: Level, weight: Decimal) -> str:
    """With shapes, a kg is a square."""
    return plural(int(weight), "{count} square", "{count} squares") if level.shaped else kg(weight)


def _notes(level: Level, item: Treasure) -> str:
    required = tr("required") if item.required else ""
    twist = rule_of(level, item.twist) if item.twist else ""
    return "; ".join(filter(None, (required, twist)))


def _figures(figures: Sequence[_Figure]) -> list[Passage]:
    """Shapes in rows."""
    rows: list[list[_Figure]] = []
    for figure in figures:
        if not rows or sum(map(_pitch, [*rows[-1], figure])) > paper.WIDTH:
            rows.append([])
        rows[-1].append(figure)
    return [
        Passage(
            max(shape.height for _, shape, _ in row) * _SQUARE + 1.6 * LINE, partial(_draw, row)
        )
        for row in rows
    ]


def _pitch(figure: _Figure) -> float:
    return max(_NARROWEST, figure[1].width * _SQUARE) + _SQUARE / 2


def _draw(row: Sequence[_Figure], painter: QPainter, box: QRectF) -> None:
    corner = box.topLeft()
    for figure in row:
        caption, shape, taken = figure
        room = QRectF(corner.x(), corner.y(), _pitch(figure) - _SQUARE / 2, LINE)
        write(painter, room, caption, align=LEFT)
        pieces: dict[int | None, QPainterPath] = {None: QPainterPath()}
        for down, along in sorted(shape.squares):
            cell = QRectF(along * _SQUARE, down * _SQUARE + LINE, _SQUARE, _SQUARE)
            cell.translate(corner)
            item = taken.get((down, along))
            outline(painter, cell, 1, paper.WHITE if item is None else paper.GREY)
            write(painter, cell, "" if item is None else str(item + 1))
            for owner in {item, None}:
                pieces.setdefault(owner, QPainterPath()).addRect(cell)
        for piece in pieces.values():
            painter.strokePath(piece.simplified(), pen(paper.BLACK, paper.THICK))
        corner += QPointF(_pitch(figure), 0)
