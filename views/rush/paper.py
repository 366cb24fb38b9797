"""A map on paper, and its best route."""

from collections.abc import Iterator, Sequence
from functools import partial
from types import MappingProxyType

from PyQt5.QtCore import QLineF, QPointF, QRectF
from PyQt5.QtGui import QPainter, QPolygonF

from models.rush import level_file
from models.rush.drawing.corridors import ROOM_SIZE, Corridor
from models.rush.drawing.layout import MapLayout, lay_out
from models.rush.rules import wording
from models.rush.rules.campus import EXAM, Campus, Room, keys_of
from models.rush.rules.moves import Go
from models.rush.rules.narration import twist_rules
from models.rush.rules.steps import Step
from models.words import plural, sentences, tr
from views import paper
from views.look.painting import inset, pen, square
from views.paper import BLACK, Passage, outline, paragraph, write

_LARGEST_CELL, _SMALLEST_CELL = 380, 200
_TALLEST = 2100
_MOST_LINES = 5
_ARROWS = MappingProxyType({"U": "↑", "D": "↓", "L": "←", "R": "→"})
_STEPS_IN_A_PARAGRAPH = 100


def question(campus: Campus) -> list[Passage]:
    """The task and the map."""
    layout = lay_out(campus)
    return [paragraph(sentences(*_rules(campus, layout))), *_map(campus, layout, ())]


def _rules(campus: Campus, layout: MapLayout) -> Iterator[str]:
    """The task, and the rule of each thing that is on this map."""
    yield tr(
        "Reach {exam} with just the cheatsheet, the eraser, the paper and the pencil, in as few "
        "actions as you can. Each move, pick-up and drop is one action.",
        exam=EXAM,
    )
    if any(corridor.one_way for corridor in layout.corridors):
        yield tr("An arrow is a one-way door.")
    if keys_of(campus.values()):
        yield tr("A door marked with a thing opens only while you carry it.")
    if any(each.key != each.back_key and each.back for each in layout.corridors):
        yield tr("If the mark has an arrow, the door is locked only that way.")
    if campus.twists.monitor is not None:
        yield tr("Never meet the hall monitor.")
    yield from twist_rules(campus.twists)
    if campus.twists.monitor is not None:
        yield tr("If several ways are as short, the monitor prefers up, then down, left and right.")


def answer(campus: Campus, route: Sequence[Step]) -> list[Passage]:
    """The map with the route in grey, and its actions."""
    actions = [
        f"{number}. {wording.in_words(step.move)}".replace(" ", "\N{NO-BREAK SPACE}")
        for number, step in enumerate(route, 1)
    ]
    best = plural(
        len(route), "The best possible is {count} action.", "The best possible is {count} actions."
    )
    starts = range(0, len(actions), _STEPS_IN_A_PARAGRAPH)
    return [
        paragraph(best),
        *(paragraph(",  ".join(actions[n : n + _STEPS_IN_A_PARAGRAPH])) for n in starts),
        *_map(campus, lay_out(campus), route),
    ]


def _map(campus: Campus, layout: MapLayout, route: Sequence[Step]) -> list[Passage]:
    """A drawing or, where that would be too small to read, the lines of the file."""
    points = [*layout.cells.values(), *(p for line in layout.corridors for p in line.points)]
    xs, ys = zip(*points, strict=True)
    area = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
    area = inset(area, -ROOM_SIZE / 2 - 0.04)
    cell = min(_LARGEST_CELL, paper.WIDTH / area.width(), _TALLEST / area.height())
    crowded = any(len(list(_contents(campus, room))) > _MOST_LINES for room in campus.values())
    if cell >= _SMALLEST_CELL and not crowded:
        return [Passage(area.height() * cell, partial(_draw, campus, layout, route, area))]
    if route:
        return []
    key = tr("Each line is a room: its number, its course, its exits and its things.")
    return [paragraph(line) for line in (key, *level_file.write(campus).splitlines())]


def _draw(
    campus: Campus,
    layout: MapLayout,
    route: Sequence[Step],
    area: QRectF,
    painter: QPainter,
    box: QRectF,
) -> None:
    cell = box.height() / area.height()

    def place(point: tuple[float, float]) -> QPointF:
        return box.center() + (QPointF(*point) - area.center()) * cell

    walked = {(step.room, step.move.direction) for step in route if isinstance(step.move, Go)}
    for corridor in layout.corridors:
        line = QPolygonF(map(place, corridor.points))
        if walked & {(corridor.room, corridor.direction), (corridor.to, corridor.back)}:
            painter.setPen(pen(paper.GREY, cell / 6))
            painter.drawPolyline(line)
    for room, point in layout.cells.items():
        _draw_room(painter, square(place(point), cell * ROOM_SIZE), campus, campus[room])
    for corridor in layout.corridors:
        _draw_corridor(painter, list(map(place, corridor.points)), cell, campus, corridor)


def _draw_room(painter: QPainter, floor: QRectF, campus: Campus, room: Room) -> None:
    outline(painter, floor, paper.THICK * 1.5 if room.course == EXAM else paper.THIN)
    lines = list(_contents(campus, room))
    pitch = floor.height() / max(4.4, len(lines) + 0.4)
    for n, (words, bold) in enumerate(lines):
        top = floor.center().y() + (n - len(lines) / 2) * pitch
        row = QRectF(floor.left() + 10, top, floor.width() - 20, pitch)
        write(painter, row, words, min(paper.TEXT, pitch * 0.8), bold=bold)


def _contents(campus: Campus, room: Room) -> Iterator[tuple[str, bool]]:
    """The lines that are written in a room, and whether each is bold."""
    twists = campus.twists
    marks = (
        (tr("START"), room.id == min(campus)),
        (tr("EXAM"), room.course == EXAM),
        (tr("MONITOR"), room.id == twists.monitor),
        (tr("SWITCH"), room.id in twists.switches),
        (tr("WET"), room.id in twists.wet),
    )
    yield room.course, False
    yield from ((mark, True) for mark, here in marks if here)
    yield from ((f"• {wording.item_name(item)}", False) for item in room.items)


def _draw_corridor(
    painter: QPainter, points: list[QPointF], cell: float, campus: Campus, corridor: Corridor
) -> None:
    painter.setPen(pen(BLACK, paper.THIN * 2))
    painter.drawPolyline(QPolygonF(points))
    if corridor.one_way:
        _draw_arrow(painter, points[-2], points[-1], cell / 10)
    labels = list(_labels(campus, corridor))
    level = points[0].y() == points[-1].y()
    if level:  # There is room for one word above the door, and one below it.
        labels = [word for label in labels for word in label.split()]
    middle = (points[len(points) // 2 - 1] + points[len(points) // 2]) / 2
    for n, label in enumerate(labels):
        tag = QRectF(0, 0, cell * (0.96 - ROOM_SIZE if level else ROOM_SIZE), cell / 9)
        line = n - (len(labels) + level * len(labels) % 2 - 1) / 2
        tag.moveCenter(middle + QPointF(0, line * tag.height() * (1.3 if level else 1)))
        if not level:  # Only then does it lie on the line.
            painter.fillRect(tag, paper.WHITE)
        write(painter, tag, label, tag.height() * 0.85, bold=True)


def _labels(campus: Campus, corridor: Corridor) -> Iterator[str]:
    """What stands in the way. A lock on just one side has an arrow."""
    if corridor.shut:
        yield tr("shut")
    if corridor.to is not None and (gate := campus.twists.gate_between(corridor.room, corridor.to)):
        yield tr("open gate") if gate.starts_open else tr("shut gate")
    if corridor.key and (corridor.key == corridor.back_key or not corridor.back):
        yield wording.item_name(corridor.key)
        return
    for key, way in ((corridor.key, corridor.direction), (corridor.back_key, corridor.back)):
        if key and way:
            yield f"{wording.item_name(key)} {_ARROWS[way]}"


def _draw_arrow(painter: QPainter, tail: QPointF, tip: QPointF, length: float) -> None:
    angle = QLineF(tip, tail).angle()
    barbs = (QLineF.fromPolar(length, angle + side).p2() + tip for side in (-28, 28))
    painter.setBrush(BLACK)
    painter.drawPolygon(QPolygonF([tip, *barbs]))
