"""What the page says of a position: on the status line, the gauge and the caption."""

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
from models.rush.rules.wording import the
from views.rush.map.scene import RushScene
from views.rush.panels.gauge import ActionCount
from views.widgets.status import Tone

_MONITORS_TURN = ("The monitor waits for one move.", "The monitor steps after your next move.")
_SHUT_IN = ("The monitor is shut in.", "The monitor is shut in, but it is his turn next.")


def status(
    play: Play[RushGame], hint: str, at_risk: str, dead_end: DeadEnd | None
) -> tuple[str, Tone]:
    """The most pressing thing to say."""
    game = play.game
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
        return hint, Tone.HINT
    said = [game.position.advice]
    if (state := game.position.twist_state).monitor is not None:
        turns = _SHUT_IN if game.position.monitor_shut_in else _MONITORS_TURN
        said.insert(0, turns[state.monitor_due])
    if is_too_hard(play) and not game.route:
        said = [f"{TooHard()} You can still play it, with no par."]
    return " ".join(said), Tone.PLAIN


def is_too_hard(play: Play[RushGame]) -> bool:
    """Whether the solver has given up on the map."""
    return play.target == Target(None, proven=False)


def replay_status(shown: Play[RushGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if shown.game.over:
        return shown.game.position.advice, Tone.WON
    if shown.latest_step is None:
        return "Replay: the start. Step on with the arrow keys or the slider.", Tone.PLAIN
    if shown.latest_step is Aid.UNDO:
        return "Replay: Undo.", Tone.PLAIN
    return f"Replay: {wording.in_words(shown.game.route[-1])}.", Tone.PLAIN


def tally(play: Play[RushGame]) -> ActionCount:
    """The count against the target, or against the reason that there is none."""
    game = play.game
    target = play.target
    if target is None:
        return ActionCount(game.actions)
    if target.value is None:
        return ActionCount(game.actions, about="no par" if target.proven else "par unknown")
    about = wording.target(target.value, exploring=game.exploring)
    most = play.most_stars if play.result is None or play.result.hinted else MOST_STARS
    return ActionCount(game.actions, int(target.value), about, most)


def caption(start: Start[RushOptions], scene: RushScene, *, live: bool) -> str:
    """The sentence under the map: the level's lesson, if it has one."""
    if start.options.lesson:
        return start.options.lesson
    if scene.position.exploring:
        return "A door shows how many things and further doors lie behind it. Undone actions count."
    if scene.map_index.partial:
        return f"This map has {len(scene.position.campus):,} rooms. Only those nearby are drawn."
    if rules := list(twist_rules(scene.position.campus.twists)):
        return rules[0] if len(rules) == 1 else "Point at the next room to see what that move does."
    looking = "Drag to pan, scroll to zoom."
    return f"Click a room to walk there. {looking}" if live else looking


def why_no_walk(scene: RushScene, cell: GridPoint) -> str:
    """Why a click on a cell leads nowhere."""
    if scene.position.campus.twists:
        return "No door leads straight there. With twists about, a click walks one room."
    if keys := keys_lacking(scene.map_index.layout, scene.position, cell, scene.legend.keys):
        return f"The way there is locked. You need {the(keys)}."
    if scene.position.exploring or scene.map_index.partial:
        return "No way that you can see leads there from here."
    return "No way leads there from here."
