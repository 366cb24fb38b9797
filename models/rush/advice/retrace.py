"""A quick proof that a move has done no harm, which saves solving the map after most moves."""

from models.rush.position import Position


def can_retrace(before: Position, now: Position) -> bool:
    """Whether the student can plainly get back to an earlier position, and so win if it could."""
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
