"""Weight is length: how long a kg is drawn, how high a block, and where it lies on a shelf."""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

# In ems.
GAP, HEADROOM, PLANK, RIM = 0.45, 0.55, 0.4, 0.4
LEAST, NAMED, ROOMY = 1.9, 7.2, 8.5
"""The lengths of a block that can be clicked, that can show its name, and that shows it all."""
LOWEST, LISTED, HIGHEST = 2.2, 2.7, 5.2
_LONGEST_KG, _LEGIBLE, _SCROLL_BAR, _MOST_STRETCH = 7.0, 5.5, 0.6, 4.0
_LONG_LIST = 24


class Scale(NamedTuple):
    """One scale for all the blocks and bags of a level, in pixels."""

    per_kg: float
    height: float
    em: float
    least: float = 0.0
    most: float = math.inf
    bar: int = 0
    """The room under a bag for a scroll bar, where padded blocks could stretch it far."""

    def length(self, kg: float) -> float:
        """How long a block is drawn: true to its weight, unless that is too short or too long."""
        return min(max(kg * self.per_kg, self.least), self.most)

    def is_true(self, kg: float) -> bool:
        """Whether a block of this weight is drawn to scale."""
        return self.least <= kg * self.per_kg <= self.most

    def padding(self, kg: float) -> float:
        """How much longer than its weight a block is drawn."""
        return max(0.0, self.least - kg * self.per_kg)

    @property
    def notch(self) -> float:
        """The distance between the marks on a block or in a bag: 1 kg, or a power of ten."""
        return float(self.per_kg * 10 ** math.ceil(math.log10(0.8 * self.em / self.per_kg)))

    @property
    def shelf_pitch(self) -> int:
        """From one shelf to the next."""
        return round(self.height + (HEADROOM + PLANK) * self.em)

    @property
    def bag_pitch(self) -> int:
        """From one bag to the next."""
        return round(self.height + (HEADROOM + RIM + 0.25) * self.em) + self.bar


class Space(NamedTuple):
    """The room that a level has, in pixels. The shelves and the bags share the height."""

    shelf: float
    bag: float
    height: float
    em: float


def shelve(lengths: Iterable[float], width: float, gap: float) -> list[tuple[int, float]]:
    """The shelf of each block in turn, and how far along it the block begins."""
    spots = []
    shelf = 0
    along = 0.0
    for length in lengths:
        if along and along + length > width:
            shelf += 1
            along = 0.0
        spots.append((shelf, along))
        along += length + gap
    return spots


def choose_scale(
    orders: Sequence[Sequence[float]], capacities: Sequence[float], space: Space
) -> Scale:
    """The scale with the largest blocks at which all is in sight, however the weights are sorted.

    If that would make them illegible, the shelves scroll. An empty bag is always whole.
    """
    em = space.em
    weights = orders[0]
    usual = median([weight for weight in weights if weight] or capacities)
    widest = min(space.bag / max(capacities), max(_LONGEST_KG * em, 2 * ROOMY * em / usual))
    narrowest = min(widest, _LEGIBLE * em / usual)

    def shelves(scale: Scale) -> float:
        """How many shelves there is room for over the bags."""
        return (space.height - len(capacities) * scale.bag_pitch) / scale.shelf_pitch

    whole = []
    for height in range(round(LOWEST * em), round(HIGHEST * em), round(em / 7)):
        scale = _with_limits(Scale(widest, height, em), weights, space)
        while scale.per_kg >= narrowest and _shelves_for(orders, scale, space) > shelves(scale):
            scale = _with_limits(scale._replace(per_kg=scale.per_kg * 0.97), weights, space)
        if scale.per_kg < narrowest:
            break
        whole.append(scale)
    if whole:
        return max(whole, key=lambda scale: (all(map(scale.is_true, weights)), _merit(scale)))
    scale = Scale(min(widest, ROOMY * em / usual), round(LISTED * em), em)
    scale = _with_limits(scale, weights, space)
    return scale if shelves(scale) >= 3 else scale._replace(height=round(LOWEST * em))


def _merit(scale: Scale) -> float:
    """How good a scale looks. Height counts for less once there is room for large figures."""
    return float(scale.per_kg * min(scale.height, (scale.height * 3.4 * scale.em) ** 0.5))


def _with_limits(scale: Scale, weights: Sequence[float], space: Space) -> Scale:
    """Give a scale its least length. Where some things are specks, that has room for a name."""
    lengths = [weight * scale.per_kg for weight in weights]
    em = scale.em
    least = LEAST * em
    if min(lengths) < least / 3 or median(lengths) < least:
        sound = [length for length in lengths if length >= least and len(lengths) <= _LONG_LIST]
        least = min([NAMED * em, *sound])
    stretch = sum(max(0.0, least - length) for length in lengths)
    bar = round(_SCROLL_BAR * em) if stretch > _MOST_STRETCH * em else 0
    return scale._replace(least=least, most=space.shelf, bar=bar)


def _shelves_for(orders: Sequence[Sequence[float]], scale: Scale, space: Space) -> int:
    """How many shelves the least tidy of the orders takes."""
    gap = GAP * scale.em
    return max(shelve(map(scale.length, order), space.shelf, gap)[-1][0] for order in orders) + 1
