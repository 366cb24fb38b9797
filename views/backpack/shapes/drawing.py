"""Draws a position with shapes on a floor plan, for the board and for every picture of one."""

from collections.abc import Container

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from models.backpack.rules.layout import Spot
from models.backpack.rules.level import Treasure
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import signed, worth
from views.backpack.art import palette
from views.backpack.art.badges import REQUIRED, BlockBadge, draw_badge
from views.backpack.art.satchel import draw_satchel, draw_table
from views.backpack.art.things import draw_thing, outline, shape_of, square_box
from views.backpack.art.traveller import draw_traveller
from views.backpack.faces import badges_of, rarity_name, sign_of, squares_free
from views.backpack.scene import Accent, Prospect, ShapeGhost, ShapeScene
from views.backpack.shapes.floor_plan import CAPTION, NAME_HEIGHT, FloorPlan, name_width
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, square
from views.look.theme import SMALL, faded, font_of, theme

_RULED_OUT = BlockBadge("close-thick", palette.CLASHES.rgb())


def draw_furniture(painter: QPainter, plan: FloorPlan) -> None:
    """Draw what no move changes: the bags, the table, and each thing's place and name on it."""
    em = plan.em
    if plan.homes:
        draw_table(painter, plan.table, em or plan.table.height() / 14)
    for grid, traveller in zip(plan.grids, plan.level.travellers, strict=True):
        draw_satchel(painter, grid, traveller)
    for home, thing in zip(plan.homes, plan.level.items, strict=False):
        painter.fillPath(edge_of(thing, home, 0, 8), faded(palette.DARK, 0.22))
        if em:
            width = max(home.width(), name_width(thing, em))
            top = home.bottom() + home.width() / shape_of(thing).width / 10
            name = QRectF(home.center().x() - width / 2, top, width, NAME_HEIGHT * em)
            draw_text(painter, name, thing.label, font_of(0.82 * em), theme().ink, CENTRE)


def draw_position(
    painter: QPainter, plan: FloorPlan, scene: ShapeScene, away: Container[int | None] = ()
) -> None:
    """Draw the travellers, the ghosts, and all the things but those that are ``away``."""
    for pack in range(len(plan.grids) if plan.em else 0):
        _draw_caption(painter, plan, scene, pack)
    for item, spot in enumerate(scene.layout):
        if item not in away and (spot or plan.homes):
            draw_piece(painter, plan, scene, item, plan.box(item, spot), spot.turns if spot else 0)
    for pack, each in scene.marked:
        box = inset(square_box(each, plan.grids[pack].topLeft(), plan.side), plan.side / 14)
        edge = pen(palette.ADVISED, plan.side / 16)
        draw_panel(painter, box, faded(palette.ADVISED, 0.25), edge, plan.side / 8)
        draw_icon(painter, "lightbulb-on", inset(box, plan.side / 5), palette.ADVISED)
    for ghost in scene.ghosts:
        _draw_ghost(painter, plan, ghost, in_hand=ghost.item == scene.held)


def draw_piece(
    painter: QPainter, plan: FloorPlan, scene: ShapeScene, item: int, box: QRectF, turns: int
) -> None:
    """Draw a thing with its accent, its badges and its value."""
    thing = scene.level.items[item]
    accent = scene.accents[item]
    squares = sorted(shape_of(thing, turns).squares)
    side = box.width() / shape_of(thing, turns).width
    ruled_out = item in scene.ruled_out and accent is not Accent.HELD
    painter.save()
    painter.setOpacity(painter.opacity() * (0.35 if ruled_out else 1))
    draw_thing(painter, box, thing, turns)
    painter.restore()
    if accent.ink and accent is not Accent.HELD:
        draw_edge(painter, edge_of(thing, box, turns), QColor.fromRgb(sign_of(accent).rgb), side)
    elif accent is Accent.LATEST and scene.layout[item]:
        painter.strokePath(edge_of(thing, box, turns), pen(palette.BRIGHT, side / 20))
    size = max(0.36 * side, min(1.35 * plan.em, 0.62 * side)) if plan.em else 0.62 * side
    badges = (
        thing.twist and badges_of(scene.level)[thing.twist],
        thing.required and REQUIRED,
        ruled_out and _RULED_OUT,
        accent.icon and sign_of(accent),
    )
    corner = square_box(squares[0], box.topLeft(), side).topLeft() + QPointF(size, size) * 0.35
    for number, badge in enumerate(each for each in badges if isinstance(each, BlockBadge)):
        draw_badge(painter, square(corner + QPointF(0.9 * size * number, 0), size), badge)
    if plan.em:
        corner = square_box(squares[-1], box.topLeft(), side).bottomRight()
        _draw_value(painter, scene, item, corner, max(0.8 * plan.em, 0.21 * side))


def draw_faults(painter: QPainter, plan: FloorPlan, scene: ShapeScene) -> None:
    """Cross the squares where a ghost cannot lie. This goes over everything else."""
    for ghost in scene.ghosts:
        for each in ghost.faults:
            _draw_cross(painter, plan, ghost.spot, each)


def edge_of(thing: Treasure, box: QRectF, turns: int, margin: int = 4) -> QPainterPath:
    """The outline of a thing that spans a box."""
    shape = shape_of(thing, turns)
    return outline(shape.squares, box.topLeft(), box.width() / shape.width, margin)


def draw_edge(painter: QPainter, edge: QPainterPath, ink: QColor, side: float) -> None:
    """Stroke an outline in a light colour on a dark one, so that it shows on anything."""
    painter.strokePath(edge, pen(palette.DARK, side / 12 + 2))
    painter.strokePath(edge, pen(ink, side / 12))


def _draw_value(
    painter: QPainter, scene: ShapeScene, item: int, corner: QPointF, size: float
) -> None:
    """Draw a price tag in a corner."""
    level = scene.level
    thing = level.items[item]
    spot = scene.layout[item]
    words = worth(thing.value)
    if spot and level.travellers[spot.pack].value_of(thing) > thing.value:
        words += "×2"
    font = font_of(size, bold=True)
    width = min(QFontMetricsF(font).horizontalAdvance(words), 5 * size) + 0.7 * size
    tag = QRectF(corner.x() - width, corner.y() - 1.4 * size, width, 1.4 * size)
    draw_panel(painter, tag, palette.COIN, pen(palette.LEATHER_SHADE, size / 11), 0.7 * size)
    draw_text(painter, tag, words, font, palette.DARK, CENTRE)


def _draw_ghost(painter: QPainter, plan: FloorPlan, ghost: ShapeGhost, *, in_hand: bool) -> None:
    thing = plan.level.items[ghost.item]
    box = plan.box(ghost.item, ghost.spot)
    edge = edge_of(thing, box, ghost.spot.turns)
    hinted = ghost.prospect is Prospect.HINTED
    ink = palette.ADVISED if hinted else palette.FITS if ghost.fits else palette.CLASHES
    if hinted or not in_hand:
        painter.setOpacity(0.55)
        draw_thing(painter, box, thing, ghost.spot.turns)
        painter.setOpacity(1)
    painter.fillPath(edge, faded(ink, 0.35))
    painter.strokePath(edge, pen(ink, plan.side / 14, dashed=hinted or not ghost.fits))


def _draw_cross(painter: QPainter, plan: FloorPlan, spot: Spot, where: Square) -> None:
    box = square_box(where, plan.grids[spot.pack].topLeft(), plan.side)
    draw_panel(painter, inset(box, plan.side / 14), faded(palette.FAULT, 0.6), radius=plan.side / 8)
    arms = inset(box, 0.34 * plan.side)
    painter.setPen(pen(palette.BRIGHT, plan.side / 11))
    painter.drawLine(QLineF(arms.topLeft(), arms.bottomRight()))
    painter.drawLine(QLineF(arms.topRight(), arms.bottomLeft()))


def _draw_caption(painter: QPainter, plan: FloorPlan, scene: ShapeScene, pack: int) -> None:
    """Draw a traveller under the bag, beside the name and how full it is."""
    look = theme()
    traveller = scene.level.travellers[pack]
    packed = scene.packs[pack]
    bag = plan.bag(pack)
    name = traveller.label
    if traveller.doubles:
        name += f" · {rarity_name(traveller.doubles)} ×2"
    sets = (f"{each.label} {signed(each.bonus)}" for each in packed.sets)
    load = " · ".join((squares_free(traveller, packed), *sets))
    font = look.font(SMALL, bold=True)
    height = CAPTION.height() * plan.em
    wanted = 0.8 * height + max(map(QFontMetricsF(font).horizontalAdvance, (name, load))) + 2
    width = min(wanted, max(bag.width(), CAPTION.width() * plan.em))
    figure = QRectF(bag.center().x() - width / 2, bag.bottom(), 0.7 * height, height)
    draw_traveller(painter, figure, traveller.name, pack, packed.mood)
    line = QRectF(figure.left() + 0.8 * height, figure.top(), width - 0.8 * height, height / 2)
    draw_text(painter, line, name, font, look.ink, int(Qt.AlignLeft | Qt.AlignBottom))
    draw_text(painter, line.translated(0, height / 2), load, look.font(SMALL), look.muted)
