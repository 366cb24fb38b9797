"""What the page says of a position: on the status line, the clock and the map."""

from models.play.play import Play
from models.play.record import Aid, Start
from models.rush import scoring, wording
from models.rush.advice import coach
from models.rush.advice.dead_end import DeadEnd
from models.rush.advice.routes import keys_lacking, walk_to
from models.rush.campus import door_of
from models.rush.drawing.room_grid import GridPoint, beside
from models.rush.game import RushGame
from models.rush.moves import Go, RushMove, Take
from models.rush.options import RushOptions
from models.rush.wording import the
from views.rush.map.scene import RushScene
from views.rush.map.walk_map import Note
from views.rush.panels.clock import Time
from views.widgets.status import Tone


def status(
    game: RushGame, hint: RushMove | None, at_risk: str, dead_end: DeadEnd | None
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
        return f"Hint: {wording.in_words(hint)}.", Tone.HINT
    return game.position.advice, Tone.PLAIN


def replay_status(shown: Play[RushGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if shown.game.over:
        return shown.game.position.advice, Tone.WON
    if shown.latest_step is None:
        return "Replay: the start. Step on with the arrow keys or the slider.", Tone.PLAIN
    if shown.latest_step is Aid.UNDO:
        return "Replay: Undo.", Tone.PLAIN
    return f"Replay: {wording.in_words(shown.game.route[-1])}.", Tone.PLAIN


def time(play: Play[RushGame], dead_end: DeadEnd | None) -> Time:
    """The clock, with the stars that the count has not yet ruled out."""
    game, target = play.game, play.target
    seconds, count = game.seconds_left(target), wording.actions(game.actions)
    if target is None or target.value is None:
        return Time(seconds, f"{count} · no par" if target else count)
    stars = min(scoring.stars(game.actions, target.value), play.most_stars)
    count = f"{count} · {wording.target(target.value, exploring=game.exploring)}"
    if result := play.result:
        stars = result.stars
    return Time(seconds, count, 0 if dead_end else stars)


def caption(start: Start[RushOptions], scene: RushScene, *, live: bool) -> str:
    """The sentence under the map: the level's lesson, if it has one."""
    if start.options.lesson:
        return start.options.lesson
    if scene.position.exploring:
        return "You see only the rooms you have entered, and undone actions still count."
    if scene.map_index.partial:
        return f"This map has {len(scene.position.campus):,} rooms. Only those nearby are drawn."
    looking = "Drag to pan, scroll to zoom."
    return f"Click a room to walk there. {looking}" if live else looking


def note(
    scene: RushScene, hint: RushMove | None, at_risk: str, dead_end: DeadEnd | None
) -> Note | None:
    """What is drawn over the map: a warning, a dead end or a hint."""
    map_index, position, _ = scene
    here = map_index.cells[position.room]
    if at_risk:
        return Note(here, "Backpack full", "hit", coach.steps(position, [Take(at_risk)]))
    if dead_end and dead_end.last_chance is not None:
        return Note(here, "No way to win", "hit")
    if hint is None:
        return None
    (step,) = steps = coach.steps(position, [hint])
    cell = map_index.cells.get(step.to, here)
    if isinstance(hint, Go) and step.to not in map_index.cells:
        behind = beside(here, hint.direction)
        cell = behind if behind in map_index.unseen else here
    return Note(cell, wording.in_words(hint), "gold", steps)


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
    moves = walk_to(scene.map_index.layout, scene.position, cell)
    if moves is None:
        keys = keys_lacking(scene.map_index.layout, scene.position, cell, scene.legend.keys)
        blocked = "No known way" if scene.position.exploring else "No way there"
        return Note(cell, f"Needs {the(keys)}" if keys else blocked, "hit")
    if not moves:
        return None
    return Note(cell, wording.actions(len(moves)), "accent", coach.steps(scene.position, moves))


def why_no_walk(scene: RushScene, cell: GridPoint) -> str:
    """Why a click on a cell leads nowhere."""
    if keys := keys_lacking(scene.map_index.layout, scene.position, cell, scene.legend.keys):
        return f"The way there is locked. You need {the(keys)}."
    if scene.position.exploring or scene.map_index.partial:
        return "No way that you can see leads there from here."
    return "No way leads there from here."
