"""The shapes of items and bags: squares on a grid."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

Square = tuple[int, int]
"""A row and a column, from 0 at the top left."""

MOST_SQUARES = 8
"""Of an item."""
LONGEST_SIDE = 8
"""Of a bag."""


@dataclass(frozen=True)
class Polyomino:
    """Some squares. An item's are one piece; a bag's may have holes, and separate pockets."""

    squares: frozenset[Square]

    @classmethod
    def of(cls, picture: str) -> "Polyomino":
        """The shape of a picture such as ``X.X/XXX``, which has its rows from the top."""
        rows = enumerate(picture.split("/"))
        return cls(frozenset((r, c) for r, row in rows for c, x in enumerate(row) if x == "X"))

    def __str__(self) -> str:
        """Its picture."""
        return "/".join(
            "".join("X" if (row, col) in self.squares else "." for col in range(self.width))
            for row in range(self.height)
        )

    @property
    def height(self) -> int:
        """The number of rows."""
        return 1 + max(row for row, _ in self.squares)

    @property
    def width(self) -> int:
        """The number of columns."""
        return 1 + max(col for _, col in self.squares)

    @property
    def distinct_turns(self) -> range:
        """The numbers of quarter turns that give different shapes: one, two or all four."""
        return range(next(n for n in (1, 2, 4) if self.turned(n) == self.turned(0)))

    def turned(self, quarters: int) -> "Polyomino":
        """The shape after some quarter turns clockwise, pushed into the top left corner."""
        squares = list(self.squares)
        for _ in range(quarters % 4):
            squares = [(col, -row) for row, col in squares]
        top = min(row for row, _ in squares)
        left = min(col for _, col in squares)
        return Polyomino(frozenset((row - top, col - left) for row, col in squares))


def neighbours(square: Square) -> tuple[Square, ...]:
    """The four squares that share an edge with one."""
    row, col = square
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def pieces(squares: Collection[Square]) -> Iterator[frozenset[Square]]:
    """The connected parts of some squares, in reading order, by flood fill."""
    left = set(squares)
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for square in piece:
            found = left.intersection(neighbours(square))
            left -= found
            piece += found
        yield frozenset(piece)
