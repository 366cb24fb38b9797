"""The shapes that a card can take, and the richest one of which so many fit in a space."""

import math
from collections.abc import Sequence
from typing import NamedTuple

GAP = 0.4
"""Between cards. Like every length here, it is in ems."""


class Form(NamedTuple):
    """The least and the most room that a design of card takes. A wide grid lets FULL grow more."""

    width: float
    height: float
    most_width: float
    most_height: float


FULL = Form(8.2, 5.6, 12.0, 7.4)
MEDIUM = Form(7.0, 3.6, 13.0, 4.6)
SLIM = Form(7.6, 2.2, 14.0, 2.9)
NARROW = Form(5.2, 3.0, 7.5, 3.8)
CHIP = Form(5.2, 2.2, 7.5, 2.9)
"""The only form with no room for the name."""

_COMFORTABLE = 9.0

NAMED = (FULL, MEDIUM, SLIM)
EVERY = (*NAMED, NARROW, CHIP)


class CardFit(NamedTuple):
    """Cards of one form and size, in so many columns. It ``scrolls`` if they do not all fit."""

    form: Form
    columns: int
    width: float
    height: float
    scrolls: bool = False


def fit(count: int, width: float, height: float, forms: Sequence[Form]) -> CardFit:
    """The first form that fits, as large as it can be; or else the last one, scrolling."""
    for form in forms:
        grown = max(1.0, _share(width, 3) / form.most_width) if form is FULL else 1.0
        most_width, most_height = form.most_width * grown, form.most_height * grown
        grids = [
            CardFit(form, columns, min(across, most_width), min(down, most_height, across * 0.72))
            for columns in range(1, _most_columns(width, form.width) + 1)
            if (across := _share(width, columns)) >= form.width
            and (down := _share(height, math.ceil(max(count, 1) / columns))) >= form.height
        ]
        if grids:
            return max(grids, key=lambda grid: _merit(grid, width))
    form = forms[-1]
    columns = _most_columns(width, form.width if form is CHIP else _COMFORTABLE)
    return CardFit(form, columns, _share(width, columns), form.height + GAP / 2, scrolls=True)


def _merit(grid: CardFit, width: float) -> tuple[float, int]:
    """Large cards are better, and so are rows that reach the right edge."""
    reach = grid.columns * (grid.width + GAP) / (width + GAP)
    return round(grid.width * grid.height * reach**4, 3), grid.columns


def _most_columns(width: float, each: float) -> int:
    """How many cards fit side by side, and at least one."""
    return max(1, int((width + GAP) / (each + GAP)))


def _share(length: float, parts: int) -> float:
    """The length of each part, with gaps between them."""
    return (length + GAP) / parts - GAP
