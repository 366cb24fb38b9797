"""A battle's options, and the start that they make."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from models.battleship import level_file
from models.battleship.bots.hiders import new_hider
from models.battleship.bots.roster import OPPONENTS, opponent
from models.battleship.fleet import misfit, ship_at, split
from models.battleship.rules import LENGTHS, SPOTS, Cell, Fleet, Layout, Rules, Ship, cells_of
from models.files.document import Document
from models.play.record import Start

CLASSIC, FLEET = "classic", "fleet"
FRIEND = "friend"
"""In place of an opponent's name: a second person at the same computer."""

StoredShip = tuple[int, int, bool]
"""How a ship is stored: the row and column of its first cell, and whether it lies downward."""


class Setup(NamedTuple):
    """How a battle is played. Classic has no options, so it always has the defaults."""

    mode: str = CLASSIC
    opponent: str = "random"
    touching: bool = True
    hit_again: bool = False

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Setup":
        """Read options from anywhere, with a default for whatever is missing or makes no sense."""
        if options.get("mode") != FLEET:
            return cls()
        name = options.get("opponent")
        known = name in (FRIEND, *(each.name for each in OPPONENTS))
        touching, again = options.get("touching") is not False, options.get("hit_again") is True
        return cls(FLEET, str(name) if known else "hunter", touching, again)

    @property
    def classic(self) -> bool:
        """Whether this is the Classic game."""
        return self.mode == CLASSIC

    @property
    def two_players(self) -> bool:
        """Whether a second person plays the other side."""
        return self.opponent == FRIEND

    @property
    def rules(self) -> Rules:
        """The rules that the engines are given."""
        return Rules(touching=self.touching, tell_sunk=not self.classic)

    @property
    def lengths(self) -> tuple[int, ...]:
        """What a player places, in order. A Classic spot is a ship of one cell."""
        return (1,) * SPOTS if self.classic else LENGTHS

    @property
    def rival(self) -> str:
        """The other side, as a list or a chart names it."""
        if self.classic:
            return "Classic"
        return "Two players" if self.two_players else opponent(self.opponent).title

    @property
    def stronger(self) -> "Setup | None":
        """The same battle against the next opponent, if there is one."""
        names = [each.name for each in OPPONENTS]
        if self.classic or self.opponent not in names[:-1]:
            return None
        return self._replace(opponent=names[names.index(self.opponent) + 1])


def stored(ship: Ship) -> StoredShip:
    """A ship in its stored form."""
    return (*ship[0], ship[0].row != ship[-1].row)


def fleet_at(given: Any, lengths: tuple[int, ...], rules: Rules) -> Fleet:
    """The first so many ships, from their stored form. Raises ValueError unless they are legal."""
    ships: list[Ship] = []
    try:
        for number, (row, col, vertical) in enumerate(given):
            ship = ship_at(Cell(int(row), int(col)), lengths[number], bool(vertical))
            if reason := misfit(ship, ships, rules):
                raise ValueError(reason)
            ships.append(ship)
    except (TypeError, IndexError, OverflowError) as error:
        raise ValueError("these are not ships") from error
    return tuple(ships)


def layout_of(level: str) -> Layout:
    """The cells in a layout's text."""
    return level_file.parse(Document.from_text(level)).level


def hidden_start(setup: Setup, seed: int | str) -> Start:
    """A Fleet battle in which the other side hides its own ships."""
    options = {**setup._asdict(), "seed": seed}
    if setup.two_players:
        return Start("battleship", "", f"Fleet · {setup.rival}", "", options)
    hider = "admiral" if setup.opponent == "admiral" else "uniform"
    fleet = new_hider(hider, seed).hide(setup.rules)
    options["ships"] = [stored(ship) for ship in fleet]
    level = level_file.write(cells_of(fleet))
    return Start("battleship", level, f"Fleet · {setup.rival}", "", options)


def given_start(
    setup: Setup, seed: int | str, level: str, name: str, ships: Any = None
) -> Start | None:
    """A battle against a given layout, or None if Fleet needs ships and it has none.

    ``ships`` says how the layout splits, if that is known. It is used only if it is true.
    """
    options = {**setup._asdict(), "seed": seed, "name": name}
    if setup.classic:
        return Start("battleship", level, f"Classic · {name}", "", options)
    layout = layout_of(level)
    try:
        fleet: Fleet | None = fleet_at(ships, LENGTHS, setup.rules)
    except ValueError:
        fleet = None
    if fleet is None or cells_of(fleet) != layout:
        fleet = split(layout, setup.rules)
    if fleet is None:
        return None
    options["ships"] = [stored(ship) for ship in fleet]
    return Start("battleship", level, f"Fleet · {setup.rival} · {name}", "", options)
