"""What the status line and the bar under the board say."""

from decimal import Decimal

from controllers.backpack.scene import Moment
from models.backpack.advice.coach import PackingReview
from models.backpack.advice.solver import NoSolution
from models.backpack.game import BackpackGame
from models.backpack.moves import Put, SetOff, TakeOut
from models.backpack.packing import contents
from models.backpack.wording import kg, the, who, worth
from models.play.play import HINTED_STARS, Play
from models.words import capitalised, plural
from views.widgets.status import Tone

_HOW = "Drag an item to a pack, or click one and then the other."


def status(play: Play[BackpackGame], moment: Moment) -> tuple[str, Tone]:
    """The most pressing thing to say about a game in hand."""
    if play.result:
        return f"You win! {play.result.summary}. {_afterwards(play, moment)}".strip(), Tone.WON
    if moment.refusal:
        return moment.refusal.reason, Tone.REFUSAL
    if moment.hint and moment.advice:
        return _hint(play, moment.hint.text, last=moment.advice == SetOff()), Tone.HINT
    if moment.held is not None:
        return _holding(play.game, moment.held), Tone.PLAIN
    if moment.waiting:
        return "Working out the best packing for your hint…", Tone.HINT
    if play.target and play.target.value is None:
        lead = "No solution." if play.target.proven else "No solution found."
        reason = NoSolution(play.target.proven).reason
        return f"{lead} {reason} Edit this level, or choose New.", Tone.REFUSAL
    if not play.moves:
        return play.game.start.options.lesson or f"Carry off the most value. {_HOW}", Tone.PLAIN
    return f"{_latest(play)} {_next_step(play.game)}", Tone.PLAIN


def replay_status(play: Play[BackpackGame]) -> tuple[str, Tone]:
    """What has just happened in a replay."""
    if play.result:
        return f"You win! {play.result.summary}.", Tone.WON
    latest = _latest(play) if play.moves else "The packs are empty."
    return f"{latest} Value carried: {worth(play.game.value)}.", Tone.PLAIN


def goal(play: Play[BackpackGame]) -> str:
    """What there is to aim for. The figure is kept back until the party has set off once."""
    target, missing = play.target, len(play.game.missing)
    if target and target.value is None:
        return "No solution" if target.proven else "No solution found"
    if missing:
        return plural(
            missing,
            "{count} required item is still to pack",
            "{count} required items are still to pack",
        )
    prize = {
        (False, True): "Three stars for the best packing there is",
        (False, False): "Three stars for the best found",
        (True, True): "With a hint, two stars for the best packing there is",
        (True, False): "With a hint, two stars for the best found",
    }[play.hinted, target is None or target.proven]
    if target and target.value is not None and play.earned:
        return f"{prize}: {worth(target.value)}"
    return prize


def best_title(play: Play[BackpackGame], review: PackingReview) -> str:
    """What the review's best is called."""
    if _short_of_target(play, review.best_value):
        return "Best found this time"
    return "The best" if review.optimal else "Best found"


def _short_of_target(play: Play[BackpackGame], value: Decimal) -> bool:
    """Whether a value is below the stored target, as a search that runs out of time may be."""
    return float(value) < ((play.target and play.target.value) or 0)


def _afterwards(play: Play[BackpackGame], moment: Moment) -> str:
    """What follows the result."""
    result = play.result
    if moment.waiting or result is None or result.score is None:
        return "Working out the best packing…"
    if result.score:
        return (
            "The differences are marked."
            if moment.review and moment.review.changed
            else "Undo to try for more, or Review to be shown."
        )
    return "Two stars, as you had help." if result.stars == HINTED_STARS else ""


def _hint(play: Play[BackpackGame], text: str, *, last: bool) -> str:
    """A hint's words. The ``last`` one must not call a packing the best if it is not."""
    if last and play.target and _short_of_target(play, play.game.value):
        best = worth(play.target.value or 0)
        return f"No better packing turned up this time, though the best found is {best}."
    return text


def _holding(game: BackpackGame, item: int) -> str:
    """What can be done with the item in hand."""
    name, weight, value, _ = game.level.items[item]
    origin, packs = game.packing[item], range(len(game.level.travellers))
    holding = f"Holding {the(name)}: {kg(weight)}, worth {worth(value)}."
    fits = any(pack != origin and not game.overfill(item, pack) for pack in packs)
    if origin is not None:
        how = "Choose another pack, or leave it behind." if fits else "You can leave it behind."
    elif all(weight > traveller.capacity for traveller in game.level.travellers):
        how = "It is too heavy for anyone. Pick another."
    else:
        how = "Choose a pack." if fits else "No pack has room: Esc puts it down."
    return f"{holding} {how}"


def _latest(play: Play[BackpackGame]) -> str:
    """The latest move that stands."""
    level = play.game.level
    match play.moves[-1]:
        case Put(item, pack):
            traveller, name = who(level.travellers[pack].name), the(level.items[item].name)
            return capitalised(f"{traveller} has {name}.")
        case TakeOut(item):
            return capitalised(f"{the(level.items[item].name)} is left behind.")
    return "The party has set off."


def _next_step(game: BackpackGame) -> str:
    """What to do now."""
    level, left = game.level, contents(game.packing, None)
    if not left:
        return "Everything is packed. Set off."
    room = max(one.capacity - load for one, load in zip(level.travellers, game.loads, strict=True))
    if any(level.items[item].weight > room for item in game.missing):
        return "Make room for what is required."
    if all(level.items[item].weight > room for item in left):
        return "Nothing more fits: swap something, or set off."
    return "Pick the next item."
