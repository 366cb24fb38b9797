"""Why a morning cannot be won, and when it last could."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from models.cancel import CancelCheck, never_cancel
from models.rush.advice.solver import ROOMS_PER_CHECKPOINT, best_route
from models.rush.advice.twisted_search import TooHard
from models.rush.rules.campus import EXAM, Door, keys_of, missing
from models.rush.rules.position import Position
from models.rush.rules.twists import TwistKind, Twists, TwistState
from models.rush.rules.wording import item_name, item_names
from models.words import sentences, tr, tr_noop

CORNERED = tr_noop("You are cornered, with no move left.")
_BLAME = MappingProxyType(
    {
        TwistKind.MONITOR: tr_noop("The hall monitor cuts off every route that would win."),
        TwistKind.GATES: tr_noop("The gates cut off every route that would win."),
        TwistKind.WET: tr_noop("Every route that would win needs a wet floor a second time."),
    }
)


class DeadEnd(NamedTuple):
    """Why nothing wins, and after how many moves something last did; None if nothing ever did."""

    reason: str
    last_chance: int | None


def dead_end_of(history: Sequence[Position], cancel_check: CancelCheck = never_cancel) -> DeadEnd:
    """The dead end that a game has come to, with the reason as it was when that happened."""
    last = last_winnable(history, cancel_check)
    return DeadEnd(
        why_unwinnable(history[0 if last is None else last + 1], cancel_check) or "", last
    )


def why_unwinnable(position: Position, cancel_check: CancelCheck = never_cancel) -> str | None:
    """The reason that no route wins from here, as a sentence, or None if one may."""
    if may_win(position, cancel_check):
        return None
    campus = position.campus
    if not any(room.course == EXAM for room in campus.values()):
        return tr("There is no {exam} room on this map.", exam=EXAM)
    written = {item for room in campus.values() for item in room.items}
    if absent := [thing for thing in missing(position.backpack) if thing not in written]:
        return tr("This map lacks the {items}.", items=item_names(absent))
    left = {item for room in campus for item in position.items_in(room)} | {*position.backpack}
    if lost := missing(left):
        return tr("You have lost the {items} for good.", items=item_names(lost))
    if campus.twists and may_win(_with(position, Twists()), cancel_check):
        return _blame_twists(position, cancel_check)
    problem = _out_of_reach(position, [], cancel_check)
    if problem is None:
        return tr("The one-way doors let no route gather all four things and end at the exam.")
    keys = keys_of(campus.values())
    for lent in [*([key] for key in keys), keys]:
        if _out_of_reach(position, lent, cancel_check) != problem:
            fates = [_fate(key, written, left) for key in lent]
            return sentences(_locked_away(problem, lent), *fates)
    here = position.here.course
    if problem == [EXAM]:
        return tr("No way leads from {course} to {exam}.", course=here, exam=EXAM)
    return tr("No way leads from {course} to the {items}.", course=here, items=item_names(problem))


def last_winnable(
    history: Sequence[Position], cancel_check: CancelCheck = never_cancel
) -> int | None:
    """The index of the last position in a game's history that could be won, if any could.

    No move makes a lost game winnable again, so the history can be halved.
    """
    first_lost = bisect_left(history, True, key=lambda at: not may_win(at, cancel_check))
    return first_lost - 1 if first_lost else None


def may_win(position: Position, cancel_check: CancelCheck) -> bool:
    """Whether a route wins from here, or might, for all that a search could find out."""
    try:
        return best_route(position, cancel_check) is not None
    except TooHard:
        return True


def can_retrace(before: Position, now: Position) -> bool:
    """Whether the student can plainly get back to an earlier position, and so win if it could.

    That saves solving the map after most moves.
    """
    if before.twist_state != now.twist_state:
        return False
    if before.room != now.room:
        untouched = (before.backpack, before.changed) == (now.backpack, now.changed)
        back = (now.preview(door.direction) for door in now.here.doors if door.to == before.room)
        return untouched and any(not way.obstacle and way.after == way.before for way in back)
    elsewhere = {*before.changed, *now.changed} - {now.room}
    if any(before.items_in(room) != now.items_in(room) for room in elsewhere):
        return False
    return sorted(before.backpack + before.here.items) == sorted(now.backpack + now.here.items)


def _with(position: Position, twists: Twists) -> Position:
    """The same position with only some of its twists."""
    monitor, due, flipped, mopped = position.twist_state
    state = TwistState(
        None if twists.monitor is None else monitor, due, flipped, mopped & twists.wet
    )
    return replace(position, campus=replace(position.campus, twists=twists), twist_state=state)


def _blame_twists(position: Position, cancel_check: CancelCheck) -> str:
    """Which twist is in the way, on a map that could be won without any."""
    if position.cornered:
        return tr(CORNERED)
    for kind, others in reversed(position.campus.twists.less_each_kind().items()):
        if may_win(_with(position, others), cancel_check):
            return tr(_BLAME[kind])
    return tr("Between them, the twists cut off every route that would win.")


def _locked_away(problem: list[str], lent: list[str]) -> str:
    keys = item_names(lent)
    if problem == [EXAM]:
        return tr("You cannot get to {exam} without the {keys}.", exam=EXAM, keys=keys)
    items = item_names(problem)
    return tr("You cannot get to the {items} without the {keys}.", items=items, keys=keys)


def _fate(key: str, written: set[str], left: set[str]) -> str:
    """Why a key is not to be had."""
    if key in left:
        return tr("The {item} is out of reach.", item=item_name(key))
    if key in written:
        return tr("The {item} is lost.", item=item_name(key))
    return tr("The {item} is not on this map.", item=item_name(key))


def _out_of_reach(
    position: Position, lent: list[str], cancel_check: CancelCheck
) -> list[str] | None:
    """What stays out of reach even with these keys and a free ride back from everywhere."""
    campus = position.campus
    found = {*position.backpack, *lent}
    waiting: defaultdict[str, list[Door]] = defaultdict(list)
    reached: set[int] = set()
    doors = [Door("", position.room)]
    while doors:
        door = doors.pop()
        if door.key and door.key not in found:
            waiting[door.key].append(door)
        elif door.to in campus and door.to not in reached:
            reached.add(door.to)
            if len(reached) % ROOMS_PER_CHECKPOINT == 0:
                cancel_check()
            doors += campus[door.to].doors
            for item in position.items_in(door.to):
                found.add(item)
                doors += waiting.pop(item, [])
    if lacking := missing(found):
        return lacking
    return None if any(campus[room].course == EXAM for room in reached) else [EXAM]
