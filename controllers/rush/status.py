"""What the page says of a position: on the status line, the clock and the map."""

from dataclasses import replace

from controllers.rush.dead_end_watch import DeadEnd
from controllers.rush.scene import walk_to
from models.play.play import HINTED_STARS, MOST_STARS, Play
from models.play.record import Move, Start
from models.rush import scoring
from models.rush.advice import coach
from models.rush.campus import door_of
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import RushGame
from models.rush.wording import the
from models.words import counted
from views.rush.map.index import RushScene
from views.rush.map.walk_map import Note
from views.rush.panels.clock import Time
from views.widgets.status import Tone


def status(
    game: RushGame, hint: Move | None, at_risk: str, dead_end: DeadEnd | None
) -> tuple[str, Tone]:
    """The most pressing thing to say."""
    if game.over:
        return game.position.advice, Tone.WON
    if at_risk:
        warning = f"Your backpack is full, so the {at_risk} would be lost for good."
        return f"{warning} Drop something first, or pick it up again to lose it.", Tone.REFUSAL
    if dead_end and dead_end.last_chance is None:
        return f"This map cannot be won. {dead_end.reason} You can still walk it.", Tone.LOST
    if dead_end:
        return f"This morning cannot be won any more. {dead_end.reason}", Tone.LOST
    if hint:
        return f"Hint: {coach.in_words(hint)}.", Tone.HINT
    return game.position.advice, Tone.PLAIN


def replay_status(shown: Play[RushGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if shown.game.over:
        return shown.game.position.advice, Tone.WON
    changes = [event for event in shown.events if event[0] in ("move", "undo", "redo")]
    if not changes:
        return "Replay: the start. Step on with the arrow keys or the slider.", Tone.PLAIN
    latest = "Undo" if changes[-1][0] == "undo" else coach.in_words(shown.moves[-1])
    return f"Replay: {latest}.", Tone.PLAIN


def time(play: Play[RushGame], dead_end: DeadEnd | None) -> Time:
    """The clock, with the stars that the count has not yet ruled out."""
    game, target = play.game, play.target
    seconds, count = game.seconds_left(target), counted(game.actions, "action")
    if target is None or target.value is None:
        return Time(seconds, f"{count} · no par" if target else count)
    stars = min(
        scoring.stars(game.actions, target.value), HINTED_STARS if play.hinted else MOST_STARS
    )
    count += f" · {'target' if game.exploring else 'par'} {target.value:.0f}"
    if result := play.result:
        stars = result.stars
    return Time(seconds, count, 0 if dead_end else stars)


def caption(start: Start, scene: RushScene, *, live: bool) -> str:
    """The sentence under the map: the level's lesson, if it has one."""
    if lesson := start.options.get("lesson"):
        return str(lesson)
    if scene.position.exploring:
        return "You see only the rooms you have entered, and undone actions still count."
    if scene.map_index.partial:
        return f"This map has {len(scene.position.campus):,} rooms. Only those nearby are drawn."
    return f"{'Click a room to walk there. ' if live else ''}Drag to pan, scroll to zoom."


def note(
    scene: RushScene, hint: Move | None, at_risk: str, dead_end: DeadEnd | None
) -> Note | None:
    """What is drawn over the map: a warning, a dead end or a hint."""
    map_index, position, _ = scene
    here = map_index.cells[position.room]
    if at_risk:
        return Note(here, "Backpack full", "hit", coach.steps(position, [("take", at_risk)]))
    if dead_end and dead_end.last_chance is not None:
        return Note(here, "No way to win", "hit")
    if hint is None:
        return None
    (step,) = steps = coach.steps(position, [hint])
    unseen = (
        cell for cell in map_index.unseen if (step.room, hint[1]) in map_index.ways_into(cell)
    )
    cell = map_index.cells[step.to] if step.to in map_index.cells else next(unseen, here)
    return Note(cell, coach.in_words(hint), "gold", steps)


def barred(scene: RushScene, direction: str) -> Note:
    """Why the student could not go one way."""
    map_index, position, _ = scene
    door = door_of(position.here, direction)
    words = "No door that way" if door is None else "That door stays shut"
    if door and door.key and door.to in position.campus:
        words = f"Locked: needs the {door.key}"
    return Note(map_index.cells[position.room], words, "hit")


def preview(scene: RushScene, cell: GridPoint) -> Note | None:
    """The walk that a click on a cell would make, and what it would cost."""
    moves = walk_to(scene, cell)
    if moves is None:
        keys = _keys_lacking(scene, cell)
        blocked = "No known way" if scene.position.exploring else "No way there"
        return Note(cell, f"Needs {the(keys)}" if keys else blocked, "hit")
    if not moves:
        return None
    return Note(cell, counted(len(moves), "action"), "accent", coach.steps(scene.position, moves))


def why_no_walk(scene: RushScene, cell: GridPoint) -> str:
    """Why a click on a cell leads nowhere."""
    if keys := _keys_lacking(scene, cell):
        return f"The way there is locked. You need {the(keys)}."
    hidden = scene.position.exploring or scene.map_index.partial
    return f"No way {'that you can see ' if hidden else ''}leads there from here."


def _keys_lacking(scene: RushScene, cell: GridPoint) -> tuple[str, ...]:
    """The fewest keys that would open a way to a cell, or none if no keys would."""
    position, keys = scene.position, scene.legend.keys
    lacking = tuple(key for key in keys if key not in position.backpack)
    for lent in dict.fromkeys([*((key,) for key in lacking), lacking] if lacking else []):
        with_keys = replace(position, backpack=position.backpack + lent)
        if walk_to(scene._replace(position=with_keys), cell) is not None:
            return lent
    return ()
