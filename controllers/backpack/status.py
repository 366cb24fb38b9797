"""What the status line and the review say."""

from decimal import Decimal

from controllers.backpack.scene import UiState, at_best, gain_of
from models.backpack.advice.coach import PackingHint, PackingReview
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.rules import scoring
from models.backpack.rules.layout import Spot
from models.backpack.rules.level import ItemSet, Level, Packing
from models.backpack.rules.moves import Lay, Put, RuleOut, SetOff, Swap, TakeOut, items_of
from models.backpack.rules.packing import completed, contents
from models.backpack.rules.wording import WORTHLESS, kg, signed, worth
from models.play.play import HINTED_STARS, Play
from models.play.record import Move, Result
from models.words import sentences, tr
from views.widgets.status import Tone


def status(play: Play[BackpackGame], state: UiState) -> tuple[str, Tone]:
    """The most pressing thing to say about a game in hand."""
    game = play.game
    if result := play.result:
        verdict, tone = _verdict(result)
        return sentences(verdict, _afterwards(result, state)), tone
    if state.refusal:
        return state.refusal.reason, Tone.REFUSAL
    if intent := state.intent(game):
        return _preview(game, intent, state)
    if state.hint and (state.advice or (state.held is None and not state.step_shown)):
        return _hint(play, state.hint, step=state.step_shown), Tone.HINT
    if state.held is not None:
        return _holding(game, state.held), Tone.PLAIN
    if state.waiting:
        return tr("Working out the best packing for your hint…"), Tone.HINT
    return _at_rest(play)


def replay_status(play: Play[BackpackGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if play.result:
        return _verdict(play.result)
    latest = _latest(play) if play.moves else tr("Nothing is packed yet.")
    return sentences(
        latest, tr("Value carried: {value}.", value=worth(play.game.value))
    ), Tone.PLAIN


def best_heading(play: Play[BackpackGame], review: PackingReview) -> str:
    """What the review's best is called, with its value."""
    value = worth(review.best_value)
    if play.game.level.worthless:
        return tr("Any other: {value}", value=value)
    if review.best_value < (scoring.best_of(play.target) or 0):
        return tr("Best found this time: {value}", value=value)
    if review.optimal:
        return tr("The best: {value}", value=value)
    return tr("Best found: {value}", value=value)


def on_greed(level: Level, review: PackingReview) -> str:
    """What greed would have carried."""
    if review.greedy_value is None:
        return tr("Taking the best bargains first leaves out something required.")
    value = worth(review.greedy_value)
    if level.shaped:
        return tr("Taking the most value per square first gives {value}.", value=value)
    return tr("Taking the most value per kg first gives {value}.", value=value)


def _verdict(result: Result) -> tuple[str, Tone]:
    if result.won is None:
        return tr("You have set off. {summary}.", summary=result.summary), Tone.PLAIN
    if result.won:
        return tr("You win! {summary}.", summary=result.summary), Tone.WON
    return tr("You lose. {summary}.", summary=result.summary), Tone.LOST


def _afterwards(result: Result, state: UiState) -> str:
    if state.waiting or result.score is None:
        return tr("Working out the best packing…")
    if state.review and state.review.changed:
        return tr("The differences are marked.")
    if not result.won:
        return tr("Press Repack to carry on where you left off.")
    if result.score:
        return tr("Press Undo to keep trying, or Review to see the answer.")
    return tr("Two stars, as you had help.") if result.stars == HINTED_STARS else ""


def _at_rest(play: Play[BackpackGame]) -> tuple[str, Tone]:
    """What to say while nothing is in hand."""
    target = play.target
    if target and target.value is None:
        advice = tr("Edit this level, or choose another.")
        return sentences(no_solution(NoSolution(target.proven)), advice), Tone.REFUSAL
    if play.game.level.worthless:
        return sentences(tr(WORTHLESS), tr("Pack what you like, or edit this level.")), Tone.PLAIN
    if not play.moves:
        return tr(play.start.options.lesson) or _how_to_play(play.game.level), Tone.PLAIN
    if target and at_best(play):
        value = worth(play.game.value)
        if target.proven:
            return tr("{value} is the best there is! Set off to finish.", value=value), Tone.WON
        return tr("{value} is as good as the best found! Set off to finish.", value=value), Tone.WON
    return sentences(_latest(play), _next_step(play)), Tone.PLAIN


def no_solution(failure: NoSolution) -> str:
    """That the required items do not fit, and how sure that is."""
    lead = tr("No solution.") if failure.proven else tr("No solution found.")
    return sentences(lead, failure.reason)


def _how_to_play(level: Level) -> str:
    if level.shaped:
        return tr(
            "Drag things into a bag. The number on each is its value: go for the highest total."
        )
    return tr(
        "Drag things into a bag. The big number on each is its value: go for the highest total."
    )


def _hint(play: Play[BackpackGame], hint: PackingHint, *, step: bool) -> str:
    """A hint's reason, or that and its step. It must not call a packing the best if it is not."""
    best = scoring.best_of(play.target) or Decimal(0)
    if isinstance(hint.move, SetOff) and play.game.value < best:
        return tr(
            "No better packing turned up this time, though the best found is {value}.",
            value=worth(best),
        )
    return sentences(hint.reason, hint.text if step else tr("Press Hint again to see what to do."))


def _holding(game: BackpackGame, item: int) -> str:
    thing = game.level.items[item]
    packed = game.packing[item] is not None
    fields = {"name": thing.label, "value": worth(thing.value)}
    if game.level.shaped:
        holding = tr("Holding {name}, worth {value}.", **fields)
    else:
        holding = tr("Holding {name}: {weight}, worth {value}.", weight=kg(thing.weight), **fields)
    if game.level.shaped and (packed or _has_a_place(game, item)):
        how = tr("Put it in a bag. Right-click or R turns it.")
    elif game.level.shaped:
        how = tr("There is no room for it now.")
    elif _has_a_place(game, item):
        how = tr("Click another bag, or the shelves.") if packed else tr("Click a bag for it.")
    elif all(thing.weight > traveller.capacity for traveller in game.level.travellers):
        how = tr("It is too heavy for anyone. Pick another.")
    elif packed:
        how = tr("Put it on the shelves, or swap it with something in another bag.")
    else:
        how = tr("No bag can take it now. Drop it on something packed to swap them.")
    return sentences(holding, how)


def _preview(game: BackpackGame, move: Move, state: UiState) -> tuple[str, Tone]:
    objection = game.objection(move)
    if objection is None:
        return _what_it_gains(game, move), Tone.PLAIN
    reason = game.explain(objection)
    other = state.aim and state.aim.other
    if other is not None and not game.objection(Swap(items_of(move)[0], other)):
        reason = sentences(
            reason, tr("Press X to swap it with {name}.", name=game.level.items[other].label)
        )
    return reason, Tone.REFUSAL


def _what_it_gains(game: BackpackGame, move: Move) -> str:
    level = game.level
    item = items_of(move)[0]
    thing = level.items[item]
    after = game.after(move)
    fields = {"name": thing.label, "gain": signed(gain_of(game, move))}
    if isinstance(move, Swap):
        return tr(
            "Swap {name} with {other}: {gain}.", other=level.items[move.other].label, **fields
        )
    if (pack := after[item]) is None:
        return tr("Leave {name} behind: {gain}.", **fields)
    if pack == game.packing[item]:
        return tr("{name} would fit here too.", name=thing.label)
    traveller = level.travellers[pack]
    fields["traveller"] = traveller.label
    if whole := _set_made_by(level, after, item):
        fields |= {"set": whole.label, "gain": signed(whole.bonus)}
        return tr("{name} would complete {set} for {traveller}: {gain}.", **fields)
    if traveller.value_of(thing) > thing.value:
        return tr("{traveller} would count {name} double: {gain}.", **fields)
    return tr("{traveller} has room for {name}: {gain}.", **fields)


def _set_made_by(level: Level, packing: Packing, item: int) -> ItemSet | None:
    return next((s for s in completed(level, packing) if s == level.items[item].twist), None)


def _latest(play: Play[BackpackGame]) -> str:
    level = play.game.level
    match play.moves[-1]:
        case Put(item, pack) | Lay(item, Spot(pack)):
            traveller = level.travellers[pack].label
            if whole := _set_made_by(level, play.game.packing, item):
                fields = {
                    "traveller": traveller,
                    "set": whole.label,
                    "gain": signed(whole.bonus),
                }
                return tr("{traveller} has all of {set}: {gain}!", **fields)
            name = level.items[item].label
            if len(level.travellers) == 1:
                return tr("{name} is in.", name=name)
            return tr("{traveller} is carrying {name}.", name=name, traveller=traveller)
        case TakeOut(item):
            return tr("{name} is out again.", name=level.items[item].label)
        case RuleOut(item, marked=True):
            return tr(
                "The cross is just a reminder to leave {name} behind.", name=level.items[item].label
            )
        case RuleOut(item):
            return tr("{name} is no longer crossed out.", name=level.items[item].label)
        case Swap(item, other):
            names = {"one": level.items[item].label, "other": level.items[other].label}
            return tr("{one} and {other} have changed places.", **names)
    return tr("You have set off.")


def _next_step(play: Play[BackpackGame]) -> str:
    game = play.game
    best = scoring.best_of(play.target)
    if not all(_has_a_place(game, item) for item in game.missing):
        return tr("Make room for what has a pin: you must take it.")
    if any(_has_a_place(game, item) for item in contents(game.packing, None)):
        return tr("There is room for more.")
    if best is None or game.value >= best:
        return tr("Nothing more fits: swap something, or set off.")
    if scoring.stars_for(game.value, best):
        more = worth(best - game.value)
        return tr("Nothing more fits. Repack to find {more} more, or set off.", more=more)
    more = worth(scoring.star_marks(game.level, best)[0] - game.value)
    return tr("Nothing more fits, and you need {more} more for a star. Try another way.", more=more)


def _has_a_place(game: BackpackGame, item: int) -> bool:
    """Whether an item could be put somewhere else in the packs, as things are."""
    if game.level.shaped:
        return bool(game.free_spots(item))
    weight = game.level.items[item].weight
    return any(
        pack != game.packing[item] and weight <= room and not game.objection(Put(item, pack))
        for pack, room in enumerate(game.rooms)
    )
