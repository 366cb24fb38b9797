"""The sunk ships whose place is beyond doubt."""

from collections.abc import Iterable

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.counting.evidence import Evidence, PlainShot
from models.battleship.counting.ownership import ownerships
from models.battleship.rules import Cell, Rules, Ship
from models.battleship.rules.placements import berth
from models.bits import members

STEPS = 1500
"""The search for each place that a wreck might have. A place that outlasts it stays in doubt."""


def wrecks(shots: Iterable[PlainShot], rules: Rules) -> tuple[Ship, ...]:
    """The sunk ships that lie alike in every fleet that fits the shots, in the order of sinking."""
    evidence = Evidence.of(shots, rules)
    found = []
    for at, sinking in enumerate(evidence.sinkings):
        places = members(sinking)
        if len(places) > 1:
            places = [place for place in places if _could_lie(evidence, at, place)]
        if len(places) == 1:
            found.append(evidence.table.ships[places[0]])
    return tuple(found)


def round_wrecks(shots: Iterable[PlainShot], rules: Rules) -> frozenset[Cell]:
    """Where ships may not touch: the cells on and round the wrecks, which take no shot."""
    sunk = () if rules.touching else wrecks(shots, rules)
    return frozenset[Cell]().union(*(berth(wreck, rules) for wreck in sunk))


def _could_lie(evidence: Evidence, at: int, place: int) -> bool:
    """Whether some whole fleet fits the shots with sunk ship number ``at`` in this place."""
    sinkings = (*evidence.sinkings[:at], 1 << place, *evidence.sinkings[at + 1 :])
    step = budget(STEPS)
    try:
        for ownership in ownerships(evidence._replace(sinkings=sinkings), cancel_check=step):
            choices = sorted(ownership.choices(evidence), key=int.bit_count)
            if evidence.table.first_fit(choices, step) is not None:
                return True
    except OverBudget:
        return True
    return False
