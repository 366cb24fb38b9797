"""The sentences that several parts of the game share."""

from collections.abc import Iterable, Sequence

from models.rush.rules.campus import EXAM, extras, missing
from models.rush.rules.item_sentences import sentences_about
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.words import listed, plural, tr, tr_noop

_ITEMS = frozenset(
    (
        *(tr_noop("cheatsheet"), tr_noop("eraser"), tr_noop("paper"), tr_noop("pencil")),
        *(tr_noop("key"), tr_noop("keycard"), tr_noop("apple"), tr_noop("book")),
        *(tr_noop("calculator"), tr_noop("coffee"), tr_noop("laptop")),
        *(tr_noop("umbrella"), tr_noop("headphones"), tr_noop("phone")),
    )
)
"""Those that our own maps have."""


def item_name(item: str) -> str:
    """What an item is called in the player's language. A user's own word stays as it is."""
    return tr(item) if item in _ITEMS else item


def item_names(items: Iterable[str]) -> str:
    """For example ``paper and pencil``."""
    return listed(map(item_name, items))


def direction_name(direction: str) -> str:
    """For example ``Up``."""
    return {"U": tr("Up"), "D": tr("Down"), "L": tr("Left"), "R": tr("Right")}[direction]


def actions(count: int) -> str:
    """For example ``7 actions``."""
    return plural(count, "{count} action", "{count} actions")


def target(value: float, *, exploring: bool) -> str:
    """The figure to meet, such as ``best possible 14``."""
    if exploring:
        return tr("target {value:.0f}", value=value)
    return tr("best possible {value:.0f}", value=value)


def in_words(move: RushMove) -> str:
    """For example ``Go left`` or ``Pick up the pencil``."""
    match move:
        case Go(direction):
            ways = {"U": tr("Go up"), "D": tr("Go down"), "L": tr("Go left"), "R": tr("Go right")}
            return ways[direction]
        case Take(item):
            return tr(sentences_about(item).take, item=item_name(item))
        case Drop(item):
            return tr(sentences_about(item).drop, item=item_name(item))


def advice(course: str, carried: Sequence[str]) -> str:
    """What is left to do for a student in this course's room with these things."""
    if missing(carried):
        lacking = item_names(missing(carried))
        if course == EXAM:
            return tr("Find the {items}, then come back to {exam}.", items=lacking, exam=EXAM)
        return tr("Find the {items}, then get to {exam}.", items=lacking, exam=EXAM)
    if not extras(carried):
        if course == EXAM:
            return tr("You win! You reached the exam with all four things.")
        return tr("You have all four things. Get to {exam}.", exam=EXAM)
    spare = item_names(extras(carried))
    if course == EXAM:
        return tr(
            "Nothing else is allowed in the exam: drop the extra {items} to win.", items=spare
        )
    return tr(
        "You have all four things. Get to {exam}, and drop the extra {items} before the exam.",
        exam=EXAM,
        items=spare,
    )


def series_title(series: str) -> str:
    """What History calls a way to play."""
    return tr("In the fog") if series == "Explore" else tr("No fog")


def score_in_words(score: float, mode: str) -> str:
    """A best score, as History tells of it. In the fog a player can beat the target."""
    count = abs(round(score))
    if score < 0:
        words = plural(count, "{count} action to spare", "{count} actions to spare")
    elif score > 0:
        words = plural(count, "{count} action too many", "{count} actions too many")
    else:
        words = tr("no action wasted")
    return f"{words} ({mode})"
