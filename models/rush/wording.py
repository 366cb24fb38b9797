"""The sentences that several parts of the game share."""

from collections.abc import Iterable, Sequence

from models.rush.campus import EXAM, extras, missing


def listed(words: Iterable[str]) -> str:
    """For example ``up, down and left``."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def the(items: Iterable[str]) -> str:
    """For example ``the paper and the pencil``."""
    return listed(f"the {item}" for item in items)


def advice(course: str, carried: Sequence[str]) -> str:
    """What is left to do for a student in this course's room with these things."""
    if lacking := missing(carried):
        return f"Find {the(lacking)}, then get to {EXAM}."
    spare = [f"spare {item}" if carried.count(item) > 1 else item for item in extras(carried)]
    if course != EXAM:
        ending = f", and drop {the(spare)} before the exam." if spare else "."
        return f"You have all four things. Get to {EXAM}{ending}"
    if spare:
        return f"Nothing extra is allowed in the exam: drop {the(spare)} first."
    return "You win! You reached the exam with all four things."
