"""What is pointed out on the map: the move on offer, a refusal, a hint, a dead end."""

from types import MappingProxyType

from models.rush.advice.dead_end import DeadEnd
from models.rush.advice.routes import keys_lacking, walk_to
from models.rush.drawing.room_grid import GridPoint, beside
from models.rush.rules import wording
from models.rush.rules.movement import Obstacle
from models.rush.rules.moves import Go, RushMove, Take
from models.rush.rules.steps import steps
from models.rush.rules.wording import item_name, item_names
from models.words import tr, tr_noop
from views.rush.map.notes import Note
from views.rush.map.scene import RushScene

_REFUSALS = MappingProxyType(
    {
        Obstacle.WALL: tr_noop("No door that way"),
        Obstacle.NO_ROOM: tr_noop("That door stays shut"),
        Obstacle.LOCK: tr_noop("Locked: needs the {key}"),
        Obstacle.GATE: tr_noop("The gate is shut"),
        Obstacle.WET_FLOOR: tr_noop("Mopped: no way back in"),
        Obstacle.MONITOR: tr_noop("He is in there"),
        Obstacle.CAUGHT: tr_noop("He would catch you"),
    }
)


def standing(
    scene: RushScene, hinted: RushMove | None, at_risk: str, dead_end: DeadEnd | None
) -> Note | None:
    """What stays on the map until the next move: a warning, a dead end or a hint."""
    map_index, position, _ = scene
    here = map_index.cells[position.room]
    if at_risk:
        return Note(here, tr("Backpack full"), "error", steps(position, [Take(at_risk)]))
    if dead_end and dead_end.last_chance is not None:
        return Note(here, tr("No way to win"), "error")
    if isinstance(hinted, Go):
        return going(scene, hinted.direction)._replace(words=wording.in_words(hinted), ink="gold")
    if hinted:
        return Note(here, wording.in_words(hinted), "gold", steps(position, [hinted]))
    return None


def going(scene: RushScene, direction: str) -> Note:
    """What one move would do, or what would stop it."""
    map_index, position, _ = scene
    stride = position.preview(direction)
    cell = map_index.cells[position.room]
    if stride.door and stride.door.to in map_index.cells:
        cell = map_index.cells[stride.door.to]
    elif stride.door and beside(cell, direction) in map_index.unseen:
        cell = beside(cell, direction)
    enters = stride.obstacle in (None, Obstacle.CAUGHT)
    walk = steps(position, [Go(direction)]) if enters else ()
    if stride.obstacle is None:
        return Note(cell, "", "accent", walk, stride)
    words = tr(_REFUSALS[stride.obstacle], key=item_name((stride.door and stride.door.key) or ""))
    return Note(cell, words, "error", walk, stride)


def pointing(scene: RushScene, cell: GridPoint) -> Note | None:
    """The walk that a click on a cell would make, and what it would cost."""
    map_index, position, legend = scene
    room = map_index.rooms.get(cell)
    if room == position.room:
        return None
    if position.campus.twists:
        return going(scene, way) if (way := position.way_to(room)) else None
    if (moves := walk_to(map_index.layout, position, cell)) is not None:
        return Note(cell, wording.actions(len(moves)), "accent", steps(position, moves))
    keys = keys_lacking(map_index.layout, position, cell, legend.keys)
    blocked = tr("No known way") if position.exploring else tr("Out of reach")
    return Note(cell, tr("Needs the {items}", items=item_names(keys)) if keys else blocked, "error")
