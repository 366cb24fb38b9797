"""The explorer, who sees only what the player sees. It sets the target and hints in Explore."""

from collections.abc import Collection
from dataclasses import replace

from models.cancel import CancelCheck, never_cancel
from models.rush.game import act
from models.rush.rules.campus import EXAM, PLAIN_KEYS, extras, keys_of, missing
from models.rush.rules.moves import Drop, RushMove, Take
from models.rush.rules.position import Position
from models.rush.rush import Rush


def next_moves(position: Position) -> list[RushMove]:
    """What the explorer would do next from here: nothing if it has won, or is stranded.

    Unlike the one who sets the target, it passes by a room that a glimpse shows to be useless.
    """
    seen = [position.campus[room] for room in position.visited]
    exam_seen = any(room.course == EXAM for room in seen)
    glimpses = [(d.to, position.glimpse(room.id, d.direction)) for room in seen for d in room.doors]
    promising = {to for to, g in glimpses if g and (g.things or g.onward or g.course == EXAM)}
    useless = {to for to, _ in glimpses} - promising
    return _decide(replace(position, exploring=True), keys_of(seen), exam_seen, useless)


def explore(
    opening: Position, cancel_check: CancelCheck = never_cancel
) -> tuple[list[RushMove], bool]:
    """All the explorer's moves from the opening position, and whether they win."""
    campus = opening.campus
    rush = Rush.from_campus(campus, say=lambda _: None)
    route: list[RushMove] = []
    visited: set[int] = set()
    changed: dict[int, tuple[str, ...]] = {}
    keys: set[str] = set()
    exam_seen = False
    while not rush.win():
        cancel_check()
        room = rush.room
        visited.add(room.id)
        changed[room.id] = tuple(room.backpack)
        keys.update(room.locks.values())
        exam_seen |= room.course == EXAM
        position = Position(campus, room.id, tuple(rush.student.backpack), changed, visited, True)
        moves = _decide(position, keys, exam_seen)
        if not moves:
            return route, False
        for move in moves:
            act(rush, move)
        route += moves
    return route, True


def _decide(
    position: Position, keys: Collection[str], exam_seen: bool, useless: Collection[int] = ()
) -> list[RushMove]:
    """One pick-up, drop or walk. ``keys`` are those that the locks seen so far ask for."""
    carried = position.backpack
    lying = position.items_in(position.room)
    lacking = missing(carried)
    if exam_seen and not lacking:
        walk = position.walk(
            lambda room: room in position.visited and position.campus[room].course == EXAM
        )
        if walk is not None:
            return walk or [Drop(item) for item in extras(carried)[:1]]
    wanted = [*lacking, *sorted(key for key in keys if key not in carried)]
    if item := next((item for item in wanted if item in lying), None):
        if not position.full:
            return [Take(item)]
        clutter = (item for item in extras(carried) if item not in keys or carried.count(item) > 1)
        return [Drop(next(clutter))]
    for item in PLAIN_KEYS:
        if item in lying and item not in carried and not position.full:
            return [Take(item)]

    def is_worth_a_walk(room: int) -> bool:
        if room in position.visited:
            return any(item in wanted for item in position.items_in(room))
        return room not in useless

    return position.walk(is_worth_a_walk) or []
