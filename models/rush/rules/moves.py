"""The moves of Rush."""

from dataclasses import dataclass

from models.play.record import Move


@dataclass(frozen=True)
class Go(Move):
    """Go through the door that has this letter."""

    direction: str


@dataclass(frozen=True)
class Take(Move):
    """Pick an item up. With a full backpack it is lost."""

    item: str


@dataclass(frozen=True)
class Drop(Move):
    """Put an item down."""

    item: str


RushMove = Go | Take | Drop


def command(move: RushMove) -> str:
    """What a player types to make this move."""
    match move:
        case Go(direction):
            return direction
        case Take(item):
            return f"P {item}"
        case Drop(item):
            return f"DR {item}"
