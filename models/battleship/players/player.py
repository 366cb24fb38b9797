"""What a battle asks of whoever sits on one of its sides."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.battle.position import Battle
from models.battleship.bots.bot_name import BotName
from models.battleship.rules import Cell, Fleet, Rules

PastFleets = Callable[[], Iterable[tuple[Rules, Fleet]]]
"""Fetches the fleets that the person at the screen has used before, oldest first."""


class PlayerKind(Enum):
    """What a player is to whoever reads the screen, which decides the sentences about them."""

    YOU = auto()
    RIVAL = auto()
    ONE_OF_TWO = auto()
    """One of two people who share the screen."""


class Persona(NamedTuple):
    """How the window shows a player."""

    kind: PlayerKind
    name: str
    portrait: str
    """The name of a built-in opponent, or for anyone else that of an icon."""
    motto: str = ""


class Player:
    """Someone on a side. The page, the words and the record ask nothing else about who it is."""

    at_screen = False
    """Whether this is a person who looks at our window, and places and fires in it."""
    replies_at_once = False
    """Whether its shots come from ``take_turn``, as part of the move that they reply to."""
    program: BotName | None = None
    """A user's file that takes its turns. Such a turn needs consent, may be slow, and may fail."""

    def __init__(self, persona: Persona, fleet: Fleet = ()) -> None:
        """Bring a hidden fleet; or none, if it is yet to be placed or is kept elsewhere."""
        self.persona = persona
        self.fleet = fleet

    def sit_down(self, past_fleets: PastFleets) -> None:
        """Get ready to play on. A battle that is only replayed never asks."""

    def take_turn(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that it fires at straight away. None, if its shots are moves of their own."""
        return ()


class Person(Player):
    """Places and fires by clicks and keys, each of which is a move."""

    at_screen = True
