"""The idea behind a best route, in words that leave the moves to the player."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from models.rush.advice.legs import Leg, legs_of
from models.rush.rules.campus import EXAM, NEEDED, keys_of, missing
from models.rush.rules.item_sentences import sentences_about
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.position import Position
from models.rush.rules.wording import item_name, item_names
from models.words import sentences, tr, tr_noop

_SMALLEST_LOOP = 4


class Trick(Enum):
    """Why a walk to the room ``goal`` is not straight."""

    LOOP = tr_noop("Lead the monitor round the loop before you go to {goal}.")
    FEINT = tr_noop("Draw the monitor on: double back at {course} before you go to {goal}.")
    LONG_WAY = tr_noop("Take the long way to {goal}, and the monitor will be where you want him.")
    SWITCH = tr_noop("Trip the switch in {course} on your way to {goal}.")
    SWITCH_TWICE = tr_noop("Trip a switch more than once on your way to {goal}.")
    NO_SWITCH = tr_noop("Keep off the switch on your way to {goal}.")
    SAVE_FLOOR = tr_noop("Go round the wet floor in {course} on your way to {goal}.")


def idea(position: Position, route: Sequence[RushMove]) -> str:
    """What to do first on a best route, and the first trick that it needs."""
    if isinstance(route[0], Drop):
        return tr("You carry something that you no longer need, and it may not go into the exam.")
    legs = list(legs_of(position, route))
    telling = (leg for leg in legs if leg is legs[0] or leg.rivals)
    for leg in (*telling, *legs):
        if trick := trick_of(position, leg):
            kind, room = trick
            course = position.campus[room].course
            words = tr(kind.value, course=course, goal=position.campus[leg.rooms[-1]].course)
            return words if leg is legs[0] else sentences(_first(legs[0].item or ""), words)
    return _order(position, legs)


def idea_in_fog(position: Position, moves: Sequence[RushMove]) -> str:
    """Why the explorer would make these moves next."""
    match moves[0]:
        case Take(item) if item in NEEDED:
            return tr("Take what you need as soon as you see it.")
        case Take():
            return tr("In the fog, take a key when you see one.")
        case Go() if missing(position.backpack):
            return tr("Try the nearest room that may have something for you, or lead on to more.")
        case Go():
            return tr("You have all four things, so only the exam matters now.")
    return tr("You are carrying something that is in your way.")


def trick_of(position: Position, leg: Leg) -> tuple[Trick, int] | None:
    """Why a leg is longer than it looks, and the room that this is about."""
    if not leg.roundabout:
        return None
    twists = position.campus.twists
    rooms = leg.rooms
    state = leg.places[-1][1]
    tripped = [room for room in rooms[1:] if room in twists.switches]
    others = [other for _, other in leg.rivals]
    if others and (spared := frozenset.intersection(*(o.mopped for o in others)) - state.mopped):
        return Trick.SAVE_FLOOR, min(spared)
    if all(other.flipped != state.flipped for other in others):
        on_the_way = tripped and tripped != rooms[-1:]
        if on_the_way and (others or state.monitor is None or _passes_gate(position, rooms)):
            return (Trick.SWITCH_TWICE if tripped[1:] else Trick.SWITCH), tripped[0]
        if others:
            return Trick.NO_SWITCH, rooms[0]
    return None if state.monitor is None else _dodge(rooms)


def _passes_gate(position: Position, rooms: Sequence[int]) -> bool:
    return any(position.campus.twists.gate_between(*pair) for pair in pairwise(rooms))


def _dodge(rooms: Sequence[int]) -> tuple[Trick, int]:
    """The shape of a walk that gets the monitor out of the way."""
    for before, turn, after in zip(rooms, rooms[1:], rooms[2:], strict=False):
        if before == after:
            return Trick.FEINT, turn
    circles = any(room in rooms[n + _SMALLEST_LOOP :] for n, room in enumerate(rooms))
    return Trick.LOOP if circles else Trick.LONG_WAY, rooms[0]


def _first(item: str) -> str:
    return tr(sentences_about(item).first, item=item_name(item))


def _last(item: str) -> str:
    return tr(sentences_about(item).last, item=item_name(item))


def _order(position: Position, legs: Sequence[Leg]) -> str:
    """What matters most about the order of errands that need no trick."""
    errands = {leg.item: leg.rooms[-1] for leg in legs if leg.item}
    if not errands:
        return tr("Nothing is left to fetch: take the shortest way to {exam}.", exam=EXAM)
    first, last = next(iter(errands)), next(reversed(errands))
    nearest = None if legs[0].roundabout else _nearest(position, len(legs[0].places) - 1)
    if nearest and errands[nearest[0]] != nearest[1]:
        return tr("Leave the nearest thing that you need: there is another like it on your way.")
    if nearest:
        waits = tr("The nearest thing that you need can wait.")
        return sentences(waits, _last(last) if nearest[0] == last else _first(first))
    if keys := [item for item in errands if item not in (*NEEDED, first)]:
        return sentences(_first(first), tr("You will need the {items}.", items=item_names(keys)))
    held = {*position.backpack, *NEEDED}
    if useless := [key for key in keys_of(position.campus.values()) if key not in (*held, first)]:
        return sentences(
            _first(first), tr("You can do without the {items}.", items=item_names(useless))
        )
    ending = "" if first == last else _last(last)
    return sentences(_first(first), ending)


def _nearest(position: Position, within: int) -> tuple[str, int] | None:
    """A needed thing that lies fewer than so many moves away, and its room."""
    lacking = missing(position.backpack)
    found: list[tuple[str, int]] = []

    def has_one(room: int) -> bool:
        found.extend((item, room) for item in position.items_in(room) if item in lacking)
        return bool(found)

    walk = position.walk(has_one)
    return found[0] if walk is not None and len(walk) < within else None
