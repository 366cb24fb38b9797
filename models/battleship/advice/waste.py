"""What a shot wastes, as a share of one shot.

Every win takes the same hits, so only misses count. A sure hit can wait, since it will still be
there: what costs shots is firing where a ship is unlikely. So a cell wastes nothing if its chance
reaches a bar, and otherwise the share by which it falls short:

    bar = min(share * best chance, ceiling)
    wasted = max(0, 1 - chance / bar)

Summed over a game and added to the best rival's mean, this gives the shots that a way of playing
needs. ``benchmarks/battleship_coach.py`` checks that, and fits the constants.
"""

from collections.abc import Collection, Mapping
from heapq import nlargest
from types import MappingProxyType
from typing import NamedTuple

from models.battleship.bots.roster import opponent
from models.battleship.rules import Cell, Rules
from models.battleship.rules.rule_sets import RULE_SETS


class WasteScale(NamedTuple):
    """The constants for one kind of battle."""

    share: float
    ceiling: float
    par: float | None = None
    """The best rival's mean shots, if they have been measured."""

    def waste(self, chance: float, best: float) -> float:
        """What one shot wastes, when so good a chance was on offer."""
        return max(0.0, 1 - chance / min(self.share * best, self.ceiling))

    def waste_together(self, cells: Collection[Cell], chances: Mapping[Cell, float]) -> float:
        """What a shot or a salvo wastes, beyond what as many of the likeliest cells would."""
        likeliest = nlargest(len(cells), chances.values())
        own = sorted((chances[cell] for cell in cells), reverse=True)
        return sum(
            self.waste(chance, likeliest[0]) - self.waste(ideal, likeliest[0])
            for chance, ideal in zip(own, likeliest, strict=True)
        )


_PAR = opponent("admiral").mean_shots
_CLASSIC = WasteScale(0.8, 0.15, 48.0)
_FITTED = MappingProxyType(
    {
        "standard": WasteScale(0.8, 0.175, _PAR["standard"]),
        "quick": WasteScale(0.9, 0.225, _PAR["quick"]),
        "sea-battle": WasteScale(0.7, 0.2, _PAR["sea-battle"]),
        "salvo": WasteScale(0.9, 0.185, _PAR["salvo"]),
    }
)


def scale_for(rules: Rules, *, salvo: bool = False) -> WasteScale:
    """The fitted constants; or for custom rules the nearest, adjusted to how full the sea is."""
    if not rules.tell_sunk:
        return _CLASSIC
    if salvo:
        name = "salvo"
    elif rules == RULE_SETS["quick"].rules:
        name = "quick"
    else:
        name = "standard" if rules.touching or 1 not in rules.lengths else "sea-battle"
    scale = _FITTED[name]
    fitted_on = RULE_SETS[name].rules
    if rules == fitted_on:
        return scale
    return WasteScale(scale.share, scale.ceiling * _density(rules) / _density(fitted_on))


def _density(rules: Rules) -> float:
    return sum(rules.lengths) / rules.size**2
