"""What moves in the school: the student, the monitor, the gates and the wet floors' signs."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter, QPainterPath, QPolygonF

from models.rush.drawing.corridors import Corridor
from models.rush.rules.moves import Go
from models.rush.rules.steps import Step
from models.rush.rules.twists import Gate, TwistState
from models.words import tr
from views.look.painting import inset, pen
from views.look.sprites import stamp
from views.look.theme import colour, theme
from views.rush.art import doors, figures, marks, twists
from views.rush.art.rooms import is_tiny, name_box
from views.rush.map.camera import ASPECT, Camera
from views.rush.map.scene import RushScene
from views.rush.map.school import floor_box, threshold

TRAIL = 6
"""How many of the latest actions leave footprints."""
_TALL, _STRIDE = 0.5, 0.13
"""A figure's height and the length of its step, in cells."""
_STANDS = QPointF(-0.05, 0.03)
"""How far from the middle of a room people stand, to keep clear of the name and the desk."""


class Arrival(NamedTuple):
    """How a position was reached: the steps, the twists before them, and the share now made."""

    steps: Sequence[Step] = ()
    before: TwistState | None = None
    progress: float = 1.0


class Cast(NamedTuple):
    """Draws over a scene's school, through a camera."""

    painter: QPainter
    scene: RushScene
    camera: Camera
    tags: list[QRectF]
    """Those drawn so far, which the next must not cover."""
    least_ems: float = 1.8
    """On a tiny map, people stay this tall, so that they can be found."""

    # Places

    def floor(self, room: int) -> QRectF:
        """The pixels of a room's floor."""
        return floor_box(self.scene, self.camera, self.scene.map_index.cells[room])

    def route(self, steps: Sequence[Step]) -> list[QPointF]:
        """The line of a walk from the middle of each room to the next, as far as it is on show."""
        map_index = self.scene.map_index
        points: list[QPointF] = []
        for move, room, to, *_ in steps:
            if isinstance(move, Go) and (line := map_index.line(room, move.direction)):
                points += [] if points else [self.floor(room).center()]
                points += map(self.camera.point, line)
                points += [self.floor(to).center()] if to in map_index.cells else []
        return points

    def monitor_route(self, room: int, to: int) -> list[QPointF]:
        """The line of one of the monitor's steps."""
        door = next(door for door in self.scene.position.campus[room].doors if door.to == to)
        return self.route([Step(Go(door.direction), room, to)])

    def figure(self, centre: QPointF) -> QRectF:
        """The box of somebody at a point of a walk."""
        height = round(max(self.camera.scale * ASPECT * _TALL, theme().px(self.least_ems)))
        return figures.figure_box(centre + _STANDS * self.camera.scale, height)

    def gated(self) -> Iterator[tuple[Gate, Corridor]]:
        """Each gate, with each corridor that it stands in."""
        map_index, position, _ = self.scene
        for gate in sorted(position.campus.twists.gates):
            ways = (
                map_index.doors[room, door.direction]
                for room in gate.rooms
                for door in position.campus[room].doors
                if door.to in gate.rooms
            )
            yield from ((gate, corridor) for corridor in dict.fromkeys(ways))

    # Drawing

    def draw(self, arrival: Arrival, top: str = "jumper", ink: str = "accent") -> None:
        """Draw the twists, and then the people."""
        self.draw_twists(arrival)
        self.draw_people(arrival, top, ink)

    def draw_twists(self, arrival: Arrival) -> None:
        """Draw the closed rooms and the gates, which may still be changing."""
        now = self.scene.position.twist_state
        before = arrival.before or now
        for room in now.mopped:
            share = 1.0 if room in before.mopped else arrival.progress
            twists.draw_closed(self.painter, self.floor(room), share)
        for gate, corridor in self.gated():
            was, shut = (float(not state.is_open(gate)) for state in (before, now))
            centre, onward = threshold(self.scene, self.camera, corridor)
            shut = was + (shut - was) * arrival.progress
            doors.draw_gate(self.painter, centre, onward, self.camera.scale, shut)

    def draw_people(self, arrival: Arrival, top: str = "jumper", ink: str = "accent") -> None:
        """Draw the student, in a top of this colour, and the monitor. Both may be on their way."""
        position = self.scene.position
        progress = arrival.progress
        route = self.route(arrival.steps) or [self.floor(position.room).center()]
        box = self.figure(along(route, progress))
        monitor = position.twist_state.monitor
        if monitor is not None:
            was = (arrival.before or position.twist_state).monitor
            way = [self.floor(monitor).center()]
            if was is not None and was != monitor:
                way = self.monitor_route(was, monitor)
            place = self.figure(along(way, progress))
            walk = progress * (len(way) > 1)
            self._draw_person(place, "", walk, leftward=box.x() < place.x())
        marks.draw_halo(self.painter, box.center(), box.height() * 1.14, ink)
        leftward = route[-1].x() < route[0].x() - 1
        walk = progress * (len(route) > 1)
        self._draw_person(box, top, walk, leftward=leftward)

    def draw_turn(self) -> None:
        """Say by the monitor whether he steps after the next move."""
        state = self.scene.position.twist_state
        if state.monitor is None:
            return
        box = self.figure(self.floor(state.monitor).center())
        words, ink = (tr("steps next"), "error") if state.monitor_due else (tr("waits"), "muted")
        if self.scene.position.monitor_shut_in:
            words = tr("shut in, his turn") if state.monitor_due else tr("shut in")
        self.tag(QPointF(box.center().x(), box.bottom() + self._tag_height * 0.45), words, ink)

    def draw_monitors_way(self, rooms: Sequence[int]) -> None:
        """Draw a dotted line through these rooms."""
        legs = [self.monitor_route(room, to) for room, to in pairwise(rooms)]
        dots = pen(colour("error"), min(max(2.5, self.camera.scale * 0.03), theme().em * 0.4))
        dots.setDashPattern([0.01, 2.2])
        self.painter.setPen(dots)
        self.painter.drawPolyline(QPolygonF([point for leg in legs for point in leg]))

    def tag(self, centre: QPointF, words: str, ink: str) -> None:
        """Draw a word or two on the map, moved up or down if they would cover a name or a tag."""
        height = self._tag_height
        wanted = marks.tag_box(centre, height, words)
        taken = [*self.tags, *(name_box(self.floor(room)) for room in self.scene.map_index.cells)]
        places = (
            wanted.translated(0, height * shift / 4) for shift in sorted(range(-8, 9), key=abs)
        )
        box = next((box for box in places if not any(map(box.intersects, taken))), wanted)
        self.tags.append(box)
        marks.draw_tag(self.painter, box, words, ink)

    @property
    def _tag_height(self) -> float:
        """As large as suits the rooms, but never too small to read."""
        return min(max(self.camera.scale * 0.11, theme().px(1.15)), theme().px(1.5))

    def draw_trail(self, steps: Sequence[Step], progress: float = 1.0, ink: str = "accent") -> None:
        """Draw the footprints of the latest moves, fading with age. The last may be unfinished."""
        if is_tiny(self.floor(self.scene.position.room)):
            return
        cells = self.scene.map_index.cells
        for age, step in enumerate(reversed(steps[-TRAIL:])):
            if route := self.route([step]):
                shown = (room for room in (step.room, step.to) if room in cells)
                names = [name_box(self.floor(room)) for room in shown]
                self.painter.setOpacity(0.5 * (1 - age / (TRAIL + 1)))
                self._draw_prints(route, names, ink, 1.0 if age else progress)
        self.painter.setOpacity(1)

    def _draw_prints(
        self, route: Sequence[QPointF], names: Sequence[QRectF], ink: str, share: float
    ) -> None:
        """Draw one move's footprints, but not on names. A finished, straight one's are a sprite."""
        stride = self.camera.scale * _STRIDE
        path = _path(route)
        span = path.boundingRect()
        if share < 1 or not span.isEmpty():
            self.painter.fillPath(figures.footprints(path, stride, names, share), colour(ink))
            return
        box = inset(span, -round(stride))

        def draw(maker: QPainter, _: QRectF) -> None:
            maker.translate(-box.topLeft())
            maker.fillPath(figures.footprints(path, stride, names), colour(ink))

        start = (route[0] - box.topLeft()).manhattanLength()
        gaps = [round(name.top() - box.top()) for name in names if name.intersects(box)]
        stamp(self.painter, box, f"prints {ink} {start} {gaps}", draw)

    def draw_way(self, route: Sequence[QPointF], ink: str, *, dotted: bool = False) -> None:
        """Draw an arrow along a route, from beside whoever stands at its start."""
        clear = self.camera.scale * 0.2
        first, *middle, last = route
        first = first + marks.heading(first, route[1]) * clear
        if len(route) > 3:
            last = last + marks.heading(last, route[-2]) * clear / 2
        else:
            middle = []
        width = min(max(2.0, self.camera.scale * 0.028), theme().em * 0.4)
        marks.draw_arrow(self.painter, [first, *middle, last], width, colour(ink), dotted=dotted)

    def draw_ghost(self, centre: QPointF, *, monitor: bool, strength: float = 0.5) -> None:
        """Draw the student or the monitor faintly, where a move would put him."""
        self.painter.setOpacity(strength)
        self._draw_person(self.figure(centre), "" if monitor else "jumper", 0, leftward=monitor)
        self.painter.setOpacity(1)

    def _draw_person(self, box: QRectF, top: str, walk: float, *, leftward: bool) -> None:
        """Draw a student in this top or, with none, the monitor. Standing, he is a sprite."""
        person = partial(figures.draw_student, top=top) if top else figures.draw_monitor
        if 0 < walk < 1:
            person(self.painter, box, walk=walk, leftward=leftward)
            return
        margin = round(box.height() * 0.1)
        stamp(
            self.painter,
            inset(box, -margin),
            f"person {top} {leftward}",
            lambda maker, place: person(maker, inset(place, margin), leftward=leftward),
        )


def along(route: Sequence[QPointF], share: float) -> QPointF:
    """The point a share of the way along a line."""
    return route[-1] if share >= 1 or len(route) == 1 else _path(route).pointAtPercent(share)


def _path(route: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(route))
    return path
