"""What the coach says: of one shot, of a second try, of luck, and of a player's habits."""

from models.battleship.advice.hiding import Lifetime
from models.battleship.advice.review import Grade, Luck, Verdict
from models.battleship.bots.habits import Habit
from models.battleship.rules import Cell
from models.words import plural


def grade_count(grade: Grade, count: int) -> str:
    """For example ``3 mistakes``."""
    one, many = {
        Grade.BEST: ("{count} best", "{count} best"),
        Grade.GOOD: ("{count} good", "{count} good"),
        Grade.MISTAKE: ("{count} mistake", "{count} mistakes"),
        Grade.BLUNDER: ("{count} blunder", "{count} blunders"),
    }[grade]
    return plural(count, one, many)


def on_grade(verdict: Verdict, place: int) -> str:
    """The grade of the shot at this place in the game, which is counted from 0."""
    if verdict.repeats is not None:
        return f"Shot {place + 1} repeated the mistake of shot {verdict.repeats + 1}."
    if verdict.grade is Grade.GOOD and verdict.spared:
        return f"Shot {place + 1} was good, but an earlier mistake was still open."
    return {
        Grade.BEST: f"Shot {place + 1} was among the best.",
        Grade.GOOD: f"Shot {place + 1} was good.",
        Grade.MISTAKE: f"Shot {place + 1} was a mistake.",
        Grade.BLUNDER: f"Shot {place + 1} was a blunder.",
    }[verdict.grade]


def on_chance(verdict: Verdict, cell: Cell) -> str:
    """The chance that a cell had, when the verdict's shot was aimed."""
    if verdict.exact:
        return f"{cell.label} had a chance of {verdict.chances[cell]:.0%}"
    return f"{cell.label} had an estimated chance of {verdict.chances[cell]:.0%}"


def on_best(verdict: Verdict) -> str:
    """Why a shot was among the best."""
    if verdict.chance >= verdict.best_chance - 0.005:
        return "No cell had a better chance."
    return "A likelier cell could wait: this shot did as much to end the game."


def on_spared(verdict: Verdict) -> str:
    """Why the shot is not measured against the likeliest cell, if it is not."""
    if (cell := verdict.spared) is None:
        return ""
    return (
        f"{cell.label} was still the likeliest, at {verdict.chances[cell]:.0%}. "
        "Overlooking it counts only once, so this shot is graded against the other cells."
    )


def on_mending(mended: int, mistakes: int) -> str:
    """Praise for finding a better shot, which makes so many of the game's mistakes corrected."""
    if mended < mistakes:
        return f"Well spotted! You have corrected {mended} of {mistakes} mistakes. On to the next."
    return plural(
        mistakes,
        "Well spotted! You have corrected your only mistake.",
        "Well spotted! You have corrected all {count} mistakes.",
    )


def repeat_count(count: int) -> str:
    """How many shots only made an earlier mistake again."""
    return f"{count} repeated"


def on_luck(luck: Luck) -> str:
    """How much of the result was luck."""
    if abs(luck.surplus) < 0.5:
        return "Luck played next to no part."
    if luck.surplus > 0:
        return f"Good luck was worth {luck.surplus:.1f} hits."
    return f"Bad luck cost {-luck.surplus:.1f} hits."


def on_lifetime(lifetime: Lifetime | None) -> str:
    """How long a fleet would last against Density. None is for spots that are no fleet."""
    if lifetime is None:
        return "Your spots do not split into five ships, so their hiding cannot be measured."
    return (
        f"Your fleet would last {lifetime.shots:.0f} shots against the Navigator. "
        f"A random one lasts {lifetime.usual:.0f}."
    )


def on_habit(habit: Habit | None) -> str:
    """What the Admiral has learnt. None is for an Admiral who is not allowed to."""
    return {
        None: "The Admiral is not studying your habits: Settings has that switched off.",
        Habit.NONE: "The Admiral has found no habit in your fleets so far.",
        Habit.RIM: "The Admiral has learnt that you hide along the edges.",
        Habit.OFF_THE_RIM: "The Admiral has learnt that you keep off the edges.",
        Habit.MIDDLE: "The Admiral has learnt that you hide in the middle.",
        Habit.OUTSKIRTS: "The Admiral has learnt that you keep out of the middle.",
        Habit.ACROSS: "The Admiral has learnt that you lay your ships across.",
        Habit.DOWN: "The Admiral has learnt that you lay your ships downward.",
        Habit.TOP: "The Admiral has learnt that you hide in the top half.",
        Habit.BOTTOM: "The Admiral has learnt that you hide in the bottom half.",
        Habit.LEFT: "The Admiral has learnt that you hide on the left.",
        Habit.RIGHT: "The Admiral has learnt that you hide on the right.",
        Habit.CORNERS: "The Admiral has learnt that you hide in the corners.",
        Habit.ONE_QUARTER: "The Admiral has learnt that you crowd into one quarter.",
        Habit.SAME_PLACES: "The Admiral has learnt that you go back to the same places.",
        Habit.APART: "The Admiral has learnt that you never let your ships touch.",
    }[habit]


def grade_sign(grade: Grade) -> str:
    """The sign for a grade, much as in chess."""
    return {Grade.BEST: "★", Grade.GOOD: "✓", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}[grade]
