"""What the page says of a position: on the status line, the gauge and the caption."""

from collections.abc import Iterator

from models.play.play import MOST_STARS, Play
from models.play.record import Aid, Start, Target
from models.rush.advice.dead_end import DeadEnd
from models.rush.advice.routes import keys_lacking
from models.rush.advice.twisted_search import TooHard
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import RushGame
from models.rush.rules import wording
from models.rush.rules.narration import twist_rules
from models.rush.rules.options import RushOptions
from models.rush.rules.position import Position
from models.rush.rules.wording import item_names
from models.words import sentences, tr
from views.rush.map.scene import RushScene
from views.rush.panels.gauge import ActionCount
from views.widgets.status import Tone


def status(
    play: Play[RushGame], hint: str, at_risk: str, dead_end: DeadEnd | None
) -> tuple[str, Tone]:
    """The most pressing thing to say."""
    game = play.game
    if game.over:
        return game.position.advice, Tone.WON
    if at_risk:
        warning = tr(
            "Your backpack is full, so that would be lost for good. "
            "Drop something first, or pick it up again to lose it."
        )
        return warning, Tone.REFUSAL
    if dead_end and dead_end.last_chance is None:
        words = tr(
            "This map cannot be won. {reason} You can still walk it.", reason=dead_end.reason
        )
        return words, Tone.LOST
    if dead_end:
        words = tr("This morning cannot be won any more. {reason}", reason=dead_end.reason)
        return words, Tone.LOST
    if hint:
        return hint, Tone.HINT
    if is_too_hard(play) and not game.route:
        return sentences(str(TooHard()), tr("You can still play it.")), Tone.PLAIN
    return sentences(_monitors_turn(game.position), game.position.advice), Tone.PLAIN


def _monitors_turn(position: Position) -> str:
    state = position.twist_state
    if state.monitor is None:
        return ""
    if position.monitor_shut_in and state.monitor_due:
        return tr("The monitor is shut in, but it is his turn next.")
    if position.monitor_shut_in:
        return tr("The monitor is shut in.")
    if state.monitor_due:
        return tr("The monitor steps after your next move.")
    return tr("The monitor waits for one move.")


def is_too_hard(play: Play[RushGame]) -> bool:
    """Whether the solver has given up on the map."""
    return play.target == Target(None, proven=False)


def replay_status(shown: Play[RushGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if shown.game.over:
        return shown.game.position.advice, Tone.WON
    if shown.latest_step is None:
        return tr("Replay: the start. Step on with the arrow keys or the slider."), Tone.PLAIN
    if shown.latest_step is Aid.UNDO:
        return tr("Replay: Undo."), Tone.PLAIN
    return tr("Replay: {action}.", action=wording.in_words(shown.game.route[-1])), Tone.PLAIN


def tally(play: Play[RushGame]) -> ActionCount:
    """The count against the target, or against the reason that there is none."""
    game = play.game
    target = play.target
    if target is None:
        return ActionCount(game.actions)
    if target.value is None:
        about: str = tr("cannot be won") if target.proven else tr("best unknown")
        return ActionCount(game.actions, about=about)
    about = wording.target(target.value, exploring=game.exploring)
    most = play.most_stars if play.result is None or play.result.hinted else MOST_STARS
    return ActionCount(game.actions, int(target.value), about, most)


def caption(start: Start[RushOptions], scene: RushScene) -> str:
    """The sentence under the map: the level's lesson, if it has one."""
    if start.options.lesson:
        return tr(start.options.lesson)
    if scene.position.exploring:
        fog = tr("You haven't been in the faded rooms. Each ? is a thing. Undone actions count.")
        return sentences(fog, *_door_signs(scene))
    if scene.map_index.partial:
        return tr("This map is large, so only the rooms nearby are drawn.")
    rules = list(twist_rules(scene.position.campus.twists))
    if len(rules) > 1:
        rules = [tr("Point at the next room to see what that move does.")]
    return sentences(*(rules or [tr("Click a room to walk there.")]), *_door_signs(scene))


def _door_signs(scene: RushScene) -> Iterator[str]:
    """What the signs on this map's doors mean."""
    if any(corridor.one_way for corridor in scene.map_index.corridors):
        yield tr("A door with arrows goes one way only.")
    if scene.legend.keys:
        yield tr("A lock opens while you carry its key.")


def why_no_walk(scene: RushScene, cell: GridPoint) -> str:
    """Why a click on a cell leads nowhere."""
    if scene.position.campus.twists:
        return tr("That room is not next door. On this map, you walk one room at a time.")
    if keys := keys_lacking(scene.map_index.layout, scene.position, cell, scene.legend.keys):
        return tr("The way there is locked. You need the {items}.", items=item_names(keys))
    if scene.position.exploring or scene.map_index.partial:
        return tr("You don't know a way to that room.")
    return tr("You can't get to that room from here.")
