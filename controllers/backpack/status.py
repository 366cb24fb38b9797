"""What the status line, the gauge and the review say."""

from collections.abc import Sequence
from decimal import Decimal

from controllers.backpack.scene import Moment, at_best, gain_of
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.rules import scoring
from models.backpack.rules.level import ItemSet
from models.backpack.rules.moves import Put, SetOff, Swap, TakeOut, items_of
from models.backpack.rules.packing import completed, contents
from models.backpack.rules.wording import WORTHLESS, kg, signed, worth
from models.play.play import HINTED_STARS, Play
from models.play.record import Move, Result
from models.words import plural
from views.backpack.scene import GaugeScene
from views.widgets.status import Tone

_HOW = "Drag a block to a pack, or click one and then the other."


def status(play: Play[BackpackGame], moment: Moment) -> tuple[str, Tone]:
    """The most pressing thing to say about a game in hand."""
    game, hint = play.game, moment.hint
    if result := play.result:
        verdict, tone = _verdict(result)
        return f"{verdict} {_afterwards(result, moment)}".strip(), tone
    if moment.refusal:
        return moment.refusal.reason, Tone.REFUSAL
    if intent := moment.intent(game):
        return _preview(game, intent, moment)
    if hint and (moment.advice or (moment.held is None and not moment.step_shown)):
        return _hint(play, hint, step=moment.step_shown), Tone.HINT
    if moment.held is not None:
        return _holding(game, moment.held), Tone.PLAIN
    if moment.waiting:
        return "Working out the best packing for your hint…", Tone.HINT
    return _at_rest(play)


def replay_status(play: Play[BackpackGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if play.result:
        return _verdict(play.result)
    latest = _latest(play) if play.moves else "The packs are empty."
    return f"{latest} Value carried: {worth(play.game.value)}.", Tone.PLAIN


def gauge(play: Play[BackpackGame], moment: Moment) -> GaugeScene:
    """The value carried, the marks for the stars, and what the item in hand would change."""
    game, best, intent = play.game, scoring.best_of(play.target), moment.intent(play.game)
    return GaugeScene(
        game.value,
        scoring.star_marks(game.level, best) if best else (),
        _goal(play),
        gain_of(game, intent) if intent and not game.objection(intent) else Decimal(0),
        play.most_stars,
        at_best(play),
    )


def best_heading(play: Play[BackpackGame], review: PackingReview) -> str:
    """What the review's best is called, with its value."""
    value = worth(review.best_value)
    if play.game.level.worthless:
        return f"Any other: {value}"
    if review.best_value < (scoring.best_of(play.target) or 0):
        return f"Best found this time: {value}"
    return f"The best: {value}" if review.optimal else f"Best found: {value}"


def on_greed(review: PackingReview) -> str:
    """What greed would have carried."""
    if review.greedy_value is None:
        return "Grabbing the best value per kg first leaves no room for a required item."
    return f"Grabbing the best value per kg first would have carried {worth(review.greedy_value)}."


def _goal(play: Play[BackpackGame]) -> str:
    target, missing = play.target, len(play.game.missing)
    if target is None:
        return "Working out the marks for the stars…"
    if target.value is None:
        return "No solution" if target.proven else "No solution found"
    if missing:
        return plural(missing, "{count} required item to pack", "{count} required items to pack")
    if play.most_stars == HINTED_STARS:
        return "With help, two stars are the most"
    return "" if target.proven else "The marks go by the best found"


def _verdict(result: Result) -> tuple[str, Tone]:
    if result.won is None:
        return f"The party has set off. {result.summary}.", Tone.PLAIN
    if result.won:
        return f"You win! {result.summary}.", Tone.WON
    return f"You lose. {result.summary}.", Tone.LOST


def _afterwards(result: Result, moment: Moment) -> str:
    if moment.waiting or result.score is None:
        return "Working out the best packing…"
    if moment.review and moment.review.changed:
        return "The differences are marked."
    if not result.won:
        return "You can go back: the packs are as you left them."
    if result.score:
        return "Undo to try for more, or Review to be shown."
    return "Two stars, as you had help." if result.stars == HINTED_STARS else ""


def _at_rest(play: Play[BackpackGame]) -> tuple[str, Tone]:
    """What to say while nothing is in hand."""
    target = play.target
    if target and target.value is None:
        lead = "No solution." if target.proven else "No solution found."
        reason = NoSolution(target.proven).reason
        return f"{lead} {reason} Edit this level, or choose another.", Tone.REFUSAL
    if play.game.level.worthless:
        return f"{WORTHLESS} Pack what you like, or edit this level.", Tone.PLAIN
    if not play.moves:
        return play.game.start.options.lesson or f"Carry off the most value. {_HOW}", Tone.PLAIN
    if target and at_best(play):
        value = worth(play.game.value)
        if target.proven:
            return f"{value} is the best there is! Set off.", Tone.WON
        return f"{value} is as good as the best found! Set off.", Tone.WON
    return f"{_latest(play)} {_next_step(play)}", Tone.PLAIN


def _hint(play: Play[BackpackGame], hint: PackingHint, *, step: bool) -> str:
    """A hint's reason, or that and its step. It must not call a packing the best if it is not."""
    best = scoring.best_of(play.target) or Decimal(0)
    if isinstance(hint.move, SetOff) and play.game.value < best:
        return f"No better packing turned up this time, though the best found is {worth(best)}."
    if not step:
        return f"{hint.reason} Hint again shows the step."
    return f"{hint.reason} {hint.text}".strip()


def _holding(game: BackpackGame, item: int) -> str:
    thing, origin, travellers = game.level.items[item], game.packing[item], game.level.travellers
    holding = f"Holding {thing.name}: {kg(thing.weight)}, worth {worth(thing.value)}."
    if _has_a_place(game, item, game.rooms):
        how = "Click a pack for it." if origin is None else "Click another pack, or the shelves."
    elif all(thing.weight > traveller.capacity for traveller in travellers):
        how = "It is too heavy for anyone. Pick another."
    elif origin is None:
        how = "No pack takes it as it is: drop it on a packed block to swap them."
    else:
        how = "Put it on the shelves, or swap it with a block in another pack."
    return f"{holding} {how}"


def _preview(game: BackpackGame, move: Move, moment: Moment) -> tuple[str, Tone]:
    level, item = game.level, items_of(move)[0]
    if objection := game.objection(move):
        reason, other = game.explain(objection), moment.aim and moment.aim.other
        if other is not None and not game.objection(Swap(item, other)):
            return f"{reason} X swaps it with {level.items[other].name}.", Tone.REFUSAL
        return reason, Tone.REFUSAL
    thing, after = level.items[item], game.after(move)
    name, gain, pack = thing.name, signed(gain_of(game, move)), after[item]
    if isinstance(move, Swap):
        return f"Swap {name} with {level.items[move.other].name}: {gain}.", Tone.PLAIN
    if pack is None:
        return f"Leave {name} behind: {gain}.", Tone.PLAIN
    traveller = level.travellers[pack]
    carrier = traveller.name
    if isinstance(thing.twist, ItemSet) and thing.twist in completed(level, after):
        bonus = signed(thing.twist.bonus)
        return f"Give {name} to {carrier} to complete {thing.twist.name}: {bonus}.", Tone.PLAIN
    if traveller.value_of(thing) > thing.value:
        return f"Give {name} to {carrier}, who counts it double: {gain}.", Tone.PLAIN
    return f"Give {name} to {carrier}: {gain}.", Tone.PLAIN


def _latest(play: Play[BackpackGame]) -> str:
    level = play.game.level
    match play.moves[-1]:
        case Put(item, pack):
            thing, traveller = level.items[item], level.travellers[pack].name
            if isinstance(thing.twist, ItemSet) and thing.twist in completed(
                level, play.game.packing
            ):
                bonus = signed(thing.twist.bonus)
                return f"You gave {traveller} all of {thing.twist.name}: {bonus}."
            return f"You gave {thing.name} to {traveller}."
        case TakeOut(item):
            return f"You left {level.items[item].name} behind."
        case Swap(item, other):
            one, another = level.items[item].name, level.items[other].name
            return f"{one} and {another} have changed places."
    return "The party has set off."


def _next_step(play: Play[BackpackGame]) -> str:
    game, best = play.game, scoring.best_of(play.target)
    rooms = game.rooms
    if not all(_has_a_place(game, item, rooms) for item in game.missing):
        return "Make room for what is required."
    if any(_has_a_place(game, item, rooms) for item in contents(game.packing, None)):
        return "Pick the next item."
    if best is None or game.value >= best:
        return "Nothing more fits: swap something, or set off."
    if scoring.stars_for(game.value, best):
        return f"Nothing more fits. Swap to find {worth(best - game.value)} more, or set off."
    short = worth(scoring.star_marks(game.level, best)[0] - game.value)
    return f"Nothing more fits, and you need {short} more for a star: swap something."


def _has_a_place(game: BackpackGame, item: int, rooms: Sequence[Decimal]) -> bool:
    """Whether some other pack would take an item as things are."""
    weight, origin = game.level.items[item].weight, game.packing[item]
    return any(
        pack != origin and weight <= room and not game.objection(Put(item, pack))
        for pack, room in enumerate(rooms)
    )
