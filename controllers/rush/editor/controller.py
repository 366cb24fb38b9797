"""The wiring of Rush's editor: the draft, and the cursor that moves over it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from controllers.puzzle.editor import EditorSession, Verdict
from controllers.rush.editor.door_tools import DoorTools
from controllers.rush.editor.room_tools import RoomTools
from controllers.rush.scene import SceneBuilder
from controllers.session import GameSession
from models.cancel import CancelCheck
from models.files.errors import LevelError
from models.rush import level_file
from models.rush.advice.dead_end import why_unwinnable
from models.rush.advice.errand_runner import is_deep
from models.rush.advice.solver import actions_left
from models.rush.advice.twisted_search import TooHard
from models.rush.editor import edits
from models.rush.editor.doorway import join
from models.rush.rules.campus import Campus
from models.rush.rules.position import Position
from models.rush.rules.wording import actions
from models.words import plural, sentences, tr, tr_noop
from views.rush.editor.cursor import NOWHERE, MapCursor, door_at, neighbour, next_room, step
from views.rush.editor.page import RushEditorPage
from views.rush.map.index import MapIndex
from views.rush.map.tooltips import way_in_words
from views.widgets.keys import key_name
from views.widgets.status import Tone

_JUDGED_ROOMS = 20
"""On a larger map, finding out whether it is deep may take too long."""
_WALL_TIP = tr_noop("Enter builds here. J makes a door to any room. Ctrl+arrow builds at once.")
_JOINING_TIP = tr_noop(
    "Where does the door lead? Click a room, or use the arrows and Enter. Esc gives up."
)


class RushEditor:
    """Builds rooms and doors at the cursor. The two kinds of tools change the one it is on."""

    def __init__(self, game: GameSession[Any]) -> None:
        self.page = page = RushEditorPage()
        blank = level_file.write(edits.starter_map())
        self.session = EditorSession(game, page, blank=blank, judge=_judge)
        self.session.loaded.connect(self._frame_afresh)
        self.session.changed.connect(self._draw)
        self._services = game.services
        self._drawn_text = ""
        self._campus = edits.starter_map()
        """The text that was last on show, and its map."""
        self._scenes = SceneBuilder()
        self._place = NOWHERE
        self._joining: MapCursor | None = None
        self._afresh = True
        self._refused = False
        self._rooms = RoomTools(page, self._change)
        self._doors = DoorTools(page, self._change)
        page.map.picked.connect(self._pick)
        page.map.build_wanted.connect(self._build)
        page.map.join_wanted.connect(self._join)
        page.map.entered.connect(self._enter)
        page.wall.build.activated.connect(self._enter)
        page.wall.join.activated.connect(self._begin_joining)
        page.arrowed.connect(self._step)
        page.extend_wanted.connect(self._extend)
        page.next_room_wanted.connect(self._go_through_rooms)
        page.escaped.connect(self._escape)

    def _frame_afresh(self) -> None:
        """Frame another level, with the cursor on its start."""
        self._place = NOWHERE
        self._afresh = True

    def _draw(self) -> None:
        """Show the draft. One that cannot be read is drawn as a new level, to build on."""
        text = self.session.text
        if text != self._drawn_text:
            self._drawn_text = text
            try:
                self._campus = self.session.level_of(text)
            except LevelError:
                self._campus = edits.starter_map()
        self._joining = None
        self._refused = False
        self._show(
            self._place if self._place.room in self._campus else MapCursor(min(self._campus))
        )

    @property
    def _map_index(self) -> MapIndex:
        assert self.page.map.scene is not None
        return self.page.map.scene.map_index

    def _show(self, place: MapCursor) -> None:
        """Put the cursor somewhere, and show the panel for what is there."""
        self._place = place
        page = self.page
        campus = self._campus
        if self._refused:
            self.session.refresh()  # The refusal makes way for the verdict again.
        start = Position.opening(campus)
        scene = self._scenes.scene(replace(start, room=place.room))._replace(position=start)
        page.map.show_draft(scene, place, self._joining, afresh=self._afresh)
        self._afresh = False
        if door := door_at(scene.map_index, place):
            self._doors.show(scene, door)
        elif place.side:
            beyond = neighbour(scene.map_index, place)
            where = way_in_words(place.side, campus[place.room].course)
            page.wall.show_wall(where, None if beyond is None else campus[beyond].course)
            page.show_panel(page.wall, key_name(tr(_WALL_TIP)))
            page.map.setAccessibleName(tr("Map, on a wall: {where}", where=where))
        else:
            self._rooms.show(scene, place.room)
        if self._joining:
            page.tip.setText(tr(_JOINING_TIP))

    def _change(self, change: Callable[[], Campus], place: MapCursor | None = None) -> None:
        self._joining = None
        try:
            campus = change()
        except ValueError as error:
            self._show(self._place)
            self.session.refuse(str(error))
            self._refused = True
            self._services.sounds.play("refuse")
            return
        self._drawn_text = level_file.write(campus)
        self._campus = campus
        self._place = place or self._place
        self.session.edit(self._drawn_text)
        self._services.sounds.play("place")

    def _pick(self, place: MapCursor) -> None:
        if self._joining and not place.side:
            self._join(self._joining, place.room)
        else:
            self._joining = None
            self._show(place)

    def _step(self, direction: str) -> None:
        """Answer an arrow key. A door that is looking for its room goes from room to room."""
        self.page.finish_typing()
        if self._joining:
            self._show(MapCursor(next_room(self._map_index, self._place.room, direction)))
        else:
            self._show(step(self._map_index, self._place, direction))

    def _go_through_rooms(self, onward: int) -> None:
        """Go to the room with the next id, or the one before."""
        self.page.finish_typing()
        rooms = sorted(self._campus)
        self._show(MapCursor(rooms[(rooms.index(self._place.room) + onward) % len(rooms)]))

    def _enter(self) -> None:
        if self._joining:
            self._join(self._joining, self._place.room)
        elif not self._place.side:
            self.page.room.course.begin_typing()
        elif door_at(self._map_index, self._place):
            self.page.door.way.choose_next()
        else:
            self._build(self._place)

    def _extend(self, direction: str) -> None:
        """Go to the next room that way, building it or its door first if need be."""
        self.page.finish_typing()
        wall = MapCursor(self._place.room, direction)
        if not door_at(self._map_index, wall):
            self._build(wall)
        if door_at(self._map_index, wall):
            self._show(step(self._map_index, wall, direction))

    def _build(self, wall: MapCursor) -> None:
        campus = self._campus
        beyond = neighbour(self._map_index, wall)
        if beyond is None:
            self._change(lambda: edits.add_room(campus, *wall), MapCursor(edits.next_id(campus)))
        else:
            self._join(wall, beyond)

    def _begin_joining(self) -> None:
        self._joining = self._place
        self._show(MapCursor(self._place.room))

    def _join(self, wall: MapCursor, to: int) -> None:
        """Make a door to a room, with a way back unless that room's wall has a door already."""
        self._change(lambda: join(self._campus, wall.room, wall.side, to), wall)

    def _escape(self) -> None:
        """Give up on a new door, or else leave."""
        if wall := self._joining:
            self._joining = None
            self._show(wall)
        else:
            self.page.back_wanted.emit()


def _judge(level: Campus, cancel_check: CancelCheck) -> Verdict:
    """Par, or why there is none."""
    opening = Position.opening(level)
    try:
        par = actions_left(opening, cancel_check)
    except TooHard as limit:
        return tr("{reason} It can still be played.", reason=limit), Tone.PLAIN
    if par is None:
        reason = why_unwinnable(opening, cancel_check)
        return tr("This map cannot be won yet. {reason}", reason=reason), Tone.LOST
    size = plural(len(level), "{count} room", "{count} rooms")
    best = tr("Best possible: {actions}, in {rooms}.", actions=actions(par), rooms=size)
    if level.twists and len(level) <= _JUDGED_ROOMS and is_deep(level, par):
        return sentences(best, tr("It is deep: that takes a long way round.")), Tone.PLAIN
    return sentences(best, tr("Build on, or try it and save it.")), Tone.PLAIN
