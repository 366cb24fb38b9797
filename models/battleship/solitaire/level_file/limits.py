"""What every form must keep to. Each check raises ValueError with the cause."""

from collections.abc import Iterable
from itertools import islice

from models.files.safe_text import quote
from models.words import tr

MOST_SIDE = 20
MOST_SHIPS = 40


def side(cells: int) -> int:
    """A width or a height."""
    if not 1 <= cells <= MOST_SIDE:
        cause = tr(
            "a side has from 1 to {most} cells, and this has {cells}", most=MOST_SIDE, cells=cells
        )
        raise ValueError(cause)
    return cells


def fleet(lengths: Iterable[int]) -> tuple[int, ...]:
    """The ships' lengths, longest first."""
    ships = sorted(islice(lengths, MOST_SHIPS + 1), reverse=True)
    if not 1 <= len(ships) <= MOST_SHIPS:
        raise ValueError(tr("a fleet has from 1 to {most} ships", most=MOST_SHIPS))
    if ships[-1] < 1 or ships[0] > MOST_SIDE:
        raise ValueError(tr("a ship is from 1 to {most} cells long", most=MOST_SIDE))
    return tuple(ships)


def number(word: str) -> int:
    """A count, a length or a coordinate."""
    if not (word.isascii() and word.isdigit() and len(word) <= 3):
        raise ValueError(tr("{word} is not a number from 0 to 999", word=quote(word)))
    return int(word)
