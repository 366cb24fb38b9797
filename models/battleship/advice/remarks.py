"""What the coach says: of one shot, of a whole game, and of how a fleet was hidden."""

from models.battleship.advice.bad_habits import BadHabit, HabitCost
from models.battleship.advice.clues import Clues, neighbours
from models.battleship.advice.hiding import Lifetime
from models.battleship.advice.review import Account, Grade, Verdict
from models.battleship.bots.habits import Habit
from models.battleship.rules import CORNERS, Cell
from models.words import plural, tr, tr_noop

_CERTAIN = 1 - 1e-9
_UNSEEN = 0.05
"""Less waste than this rounds to none."""
_SUPERB, _SOUND = 0.03, 0.1
"""The shares of a game's shots up to which its waste earns each kind of praise."""


def chance(clues: Clues, cell: Cell) -> str:
    """A cell's chance, never rounded to a certainty that it lacks."""
    value = clues.chances[cell]
    if not clues.exact:
        return tr("about {chance:.0%}", chance=value)
    if 0 < value <= 0.005:
        return tr("under 1%")
    return tr("over 99%") if 0.995 <= value < _CERTAIN else tr("{chance:.0%}", chance=value)


def volley_name(number: int, *, salvo: bool) -> str:
    """For example ``Shot 4``."""
    return tr("Salvo {number}", number=number) if salvo else tr("Shot {number}", number=number)


def on_grade(verdict: Verdict, name: str) -> str:
    """The grade of the volley of this name, and what it wasted."""
    if verdict.grade is Grade.BEST:
        return tr("{volley}: the best choice.", volley=name)
    if verdict.wasted < _UNSEEN:
        return tr("{volley}: good.", volley=name)
    sentence = {
        Grade.GOOD: tr_noop("{volley}: good, with {wasted:.1f} shots wasted."),
        Grade.MISTAKE: tr_noop("{volley}: a mistake, with {wasted:.1f} shots wasted."),
        Grade.BLUNDER: tr_noop("{volley}: a blunder, with {wasted:.1f} shots wasted."),
    }[verdict.grade]
    return tr(sentence, volley=name, wasted=verdict.wasted)


def on_aim(verdict: Verdict) -> str:
    """The chance that a shot had, or the weakest of a salvo."""
    if len(verdict.cells) > 1:
        sentence = tr_noop("The salvo's weakest shot was {cell}, at {chance}")
    elif verdict.hits:
        sentence = tr_noop("{cell} hit, with a chance of {chance}")
    else:
        sentence = tr_noop("{cell} missed, with a chance of {chance}")
    return tr(sentence, cell=verdict.weakest.label, chance=chance(verdict.clues, verdict.weakest))


def on_choice(verdict: Verdict) -> list[str]:
    """What else was on offer, and why that was better."""
    if not verdict.better:
        return [tr("No cell that was left had a better chance.")]
    better = verdict.better[0]
    offer = {"cell": better.label, "chance": chance(verdict.clues, better)}
    if not verdict.wasted:
        return [
            tr("{cell} was likelier, at {chance}, but a chance this good wastes nothing.", **offer)
        ]
    return [
        tr("Better: {cell}, at {chance}.", **offer),
        *why(verdict.clues, better, verdict.weakest),
    ]


def on_try(clues: Clues, cell: Cell, *, right: bool) -> str:
    """The answer to a cell that the player has picked in a review or a lesson."""
    fields = {"cell": cell.label, "chance": chance(clues, cell)}
    if right:
        return tr("Yes! {cell} has a chance of {chance}.", **fields)
    return tr("Not yet: {cell} has a chance of {chance}.", **fields)


def why(clues: Clues, better: Cell, worse: Cell) -> list[str]:
    """A sentence or two on what makes one cell likelier than another."""
    lead = on_lead(clues, better)
    if empty := why_empty(clues, worse):
        return [empty, lead] if lead else [empty]
    if len(clues.lead(better)) > len(clues.lead(worse)) or clues.is_gap(better):
        return [lead]
    cells = {"better": better.label, "worse": worse.label}
    if clues.exact and clues.chances[better] >= _CERTAIN:
        return [tr("Every fleet that fits the shots has a ship on {better}.", **cells)]
    many, few = clues.ways(better), clues.ways(worse)
    if many <= few:
        return [tr("More of the fleets that fit the shots cover {better} than {worse}.", **cells)]
    ways = plural(
        few,
        "There is {count} way to lay a ship across {worse}, against {many} for {better}.",
        "There are {count} ways to lay a ship across {worse}, against {many} for {better}.",
        many=many,
        **cells,
    )
    return [ways]


def on_lead(clues: Clues, cell: Cell) -> str:
    """What the hits beside a cell say for it, if anything."""
    line = clues.lead(cell)
    if not line:
        return ""
    if clues.is_gap(cell):
        return tr("{cell} is the gap between two hits.", cell=cell.label)
    if len(line) > 1:
        return plural(
            len(line),
            "{cell} carries on a line of {count} hit.",
            "{cell} carries on a line of {count} hits.",
            cell=cell.label,
        )
    cells = {"cell": cell.label, "hit": line[0].label}
    if clues.surely_afloat(line[0]):
        return tr("The ship at {hit} is still afloat, and {cell} is next to it.", **cells)
    return tr("{cell} is next to the hit at {hit}.", **cells)


def why_empty(clues: Clues, cell: Cell) -> str:
    """Why a cell cannot hold a ship. Nothing, unless that is certain."""
    touched = neighbours(cell, CORNERS) & clues.hits
    if touched and not clues.rules.touching:
        return tr(
            "{cell} touches the hit at {hit} by a corner, so it is water.",
            cell=cell.label,
            hit=min(touched).label,
        )
    if not clues.ways(cell):
        return tr("No ship that is left has room at {cell}.", cell=cell.label)
    if clues.exact and not clues.chances[cell]:
        return tr("No fleet that fits the shots has a ship on {cell}.", cell=cell.label)
    return ""


def nudge(clues: Clues, better: Cell) -> str:
    """Where to look for the better cell, without naming it."""
    if neighbours(better) & clues.open_hits:
        return tr("Look beside the hits.")
    return tr("Look for where the ships that are left could lie.")


def on_result(account: Account, *, won: bool) -> str:
    """How long a game was."""
    if won and account.par:
        return plural(
            account.shots,
            "Won in {count} shot. Admiral Frost averages {par:.0f}.",
            "Won in {count} shots. Admiral Frost averages {par:.0f}.",
            par=account.par,
        )
    if won:
        return plural(account.shots, "Won in {count} shot.", "Won in {count} shots.")
    return plural(account.shots, "You fired {count} shot.", "You fired {count} shots.")


def on_account(account: Account, *, won: bool) -> tuple[str, str, str]:
    """The waste in searching, the waste in finishing, and luck."""
    searching = round(account.searching, 1)
    finishing = round(account.wasted, 1) - searching  # So that they add up to the whole, as shown.
    return (
        tr("Searching wasted {shots:.1f} shots.", shots=searching),
        tr("With a ship hit, you wasted {shots:.1f} shots.", shots=finishing),
        _on_luck(account, won),
    )


def _on_luck(account: Account, won: bool) -> str:
    """Only a whole hunt can be set beside par. The luck of any other is told in hits."""
    if won and (shots := account.lucky_shots) is not None:
        if shots >= 0:
            return tr("Good luck saved {shots:.1f} shots.", shots=shots)
        return tr("Bad luck cost {shots:.1f} shots.", shots=-shots)
    if account.lucky_hits >= 0:
        return tr("Good luck gave you {hits:.1f} hits.", hits=account.lucky_hits)
    return tr("Bad luck cost {hits:.1f} hits.", hits=-account.lucky_hits)


def praise(account: Account, *, lost: bool) -> str:
    """For a game that wasted little, however it ended."""
    if account.wasted > _SOUND * account.shots:
        return ""
    if lost:
        return tr("You lost, but you played well.")
    return tr("Superb play!") if account.wasted <= _SUPERB * account.shots else tr("Well played!")


def on_bad_habit(cost: HabitCost | None) -> str:
    """The habit that wasted most, with what it cost."""
    if cost is None:
        return tr("No habit cost you as much as half a shot.")
    sentence = {
        BadHabit.RINGING: tr_noop(
            "Firing beside a line of hits, not at its ends, cost {shots:.1f} shots."
        ),
        BadHabit.DIAGONALS: tr_noop("Firing at the corners of hits cost {shots:.1f} shots."),
        BadHabit.NO_ROOM: tr_noop("Firing where no ship had room cost {shots:.1f} shots."),
        BadHabit.RIM: tr_noop("Firing along the edges cost {shots:.1f} shots."),
        BadHabit.ROUND_WRECKS: tr_noop(
            "Firing round ships that you had already found cost {shots:.1f} shots."
        ),
        BadHabit.LEAVING: tr_noop("Leaving a damaged ship cost {shots:.1f} shots."),
        BadHabit.BESIDE_MISSES: tr_noop("Firing beside misses cost {shots:.1f} shots."),
        BadHabit.CRAMPED: tr_noop("Firing where ships had little room cost {shots:.1f} shots."),
    }[cost.habit]
    return tr(sentence, shots=cost.wasted)


def on_lifetime(lifetime: Lifetime | None) -> str:
    """How long a fleet would last against the Navigator. None is for spots that are no fleet."""
    if lifetime is None:
        return tr("Your spots do not split into five ships, so their hiding cannot be measured.")
    return plural(
        round(lifetime.shots),
        "A strong rival needs {count} shot for your fleet, and {usual:.0f} for an average one.",
        "A strong rival needs {count} shots for your fleet, and {usual:.0f} for an average one.",
        usual=lifetime.usual,
    )


def on_hiding_habit(habit: Habit) -> str:
    """What the Admiral has learnt, if anything."""
    return {
        Habit.NONE: "",
        Habit.RIM: tr("The Admiral has learnt that you hide along the edges."),
        Habit.OFF_THE_RIM: tr("The Admiral has learnt that you keep off the edges."),
        Habit.MIDDLE: tr("The Admiral has learnt that you hide in the middle."),
        Habit.OUTSKIRTS: tr("The Admiral has learnt that you keep out of the middle."),
        Habit.ACROSS: tr("The Admiral has learnt that you lay your ships across."),
        Habit.DOWN: tr("The Admiral has learnt that you lay your ships downward."),
        Habit.TOP: tr("The Admiral has learnt that you hide in the top half."),
        Habit.BOTTOM: tr("The Admiral has learnt that you hide in the bottom half."),
        Habit.LEFT: tr("The Admiral has learnt that you hide on the left."),
        Habit.RIGHT: tr("The Admiral has learnt that you hide on the right."),
        Habit.CORNERS: tr("The Admiral has learnt that you hide in the corners."),
        Habit.ONE_QUARTER: tr("The Admiral has learnt that you crowd into one quarter."),
        Habit.SAME_PLACES: tr("The Admiral has learnt that you go back to the same places."),
        Habit.APART: tr("The Admiral has learnt that you never let your ships touch."),
    }[habit]
