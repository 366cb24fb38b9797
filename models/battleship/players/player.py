"""What a battle asks of whoever sits on one of its sides."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from models.battleship.battle.position import Battle
from models.battleship.bots.bot_name import BotName
from models.battleship.rules import Cell, Fleet, Rules

PastFleets = Callable[[], Iterable[tuple[Rules, Fleet]]]
"""Fetches the fleets that the person at the screen has used before, oldest first."""


class Persona(NamedTuple):
    """How the window speaks of a player. ``{name}`` in any of the sentences is the ``name``."""

    name: str
    icon: str
    victory: str
    """The status line once this player has won, with ``shots``, such as ``1 shot``."""
    summary: str
    """The same for the history, with ``shots``, ``battle``, ``spots`` and the loser's ``hits``."""
    counts_as_won: bool | None
    """Whether that victory is a win in the history. None if it is nobody's win or loss."""
    fleet: str = "Your fleet"
    waters: str = "Enemy waters"
    full_name: str = ""
    motto: str = ""
    portrait: str = ""
    """The name of an opponent that has one. Anyone else is shown by their icon."""
    ready: str = "Your fleet is ready. Your turn: fire at a cell in enemy waters."

    def say(self, sentence: str, **fields: object) -> str:
        """One of the sentences, filled in."""
        return sentence.format(name=self.name, full_name=self.full_name, **fields)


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
        self.persona, self.fleet = persona, fleet

    def sit_down(self, past_fleets: PastFleets) -> None:
        """Get ready to play on. A battle that is only replayed never asks."""

    def take_turn(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that it fires at straight away. None, if its shots are moves of their own."""
        return ()
