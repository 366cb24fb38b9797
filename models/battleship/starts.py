"""What a battle begins from: a hidden fleet, a given layout, or the day's."""

from dataclasses import replace

from models.battleship import level_file
from models.battleship.bots.hiders import new_hider
from models.battleship.bots.roster import opponent
from models.battleship.fleet import fleet_at, split, stored
from models.battleship.rules import LENGTHS, Layout, cells_of
from models.battleship.setup import FRIEND, USUAL_OPPONENT, BattleMode, BattleOptions, Setup
from models.files.document import Document
from models.play.record import Start

GAME = "battleship"
DAILY = Setup(BattleMode.FLEET, "density")

BattleStart = Start[BattleOptions]


def layout_of(level: str) -> Layout:
    """The cells in a layout's text."""
    return level_file.parse(Document.from_text(level)).level


def hidden_start(setup: Setup, seed: int | str) -> BattleStart:
    """A Fleet battle in which the other side hides its own ships."""
    title = f"Fleet · {setup.rival}"
    if setup.opponent == FRIEND:
        return Start(GAME, "", title, BattleOptions(setup, seed))
    fleet = new_hider(opponent(setup.opponent).hider, seed).hide(setup.rules)
    options = BattleOptions(setup, seed, tuple(map(stored, fleet)))
    return Start(GAME, level_file.write(cells_of(fleet)), title, options)


def classic_start(level: str, name: str, seed: int | str | None) -> BattleStart:
    """A Classic battle, which any layout allows."""
    return Start(GAME, level, f"Classic · {name}", BattleOptions(Setup(), seed, name=name))


def own_start(level: str, asked: BattleOptions) -> BattleStart:
    """A battle against a file or code, as near to what was asked as the layout allows."""
    setup, name = asked.setup, asked.name
    if setup.opponent == FRIEND:
        setup = setup._replace(opponent=USUAL_OPPONENT)
    if setup.classic:
        start, caveat = classic_start(level, name, asked.seed), ""
    elif found := _fleet_start(level, replace(asked, setup=setup)):
        start, caveat = found, ""
    elif found := _fleet_start(level, replace(asked, setup=setup._replace(touching=True))):
        start, caveat = found, f"The ships in {name} touch, so touching is allowed in this battle."
    else:
        start = classic_start(level, name, asked.seed)
        caveat = (
            f"{name} does not split into ships of 5, 4, 3, 3 and 2, so it cannot be played "
            "in Fleet. Here it is in Classic."
        )
    return replace(start, options=replace(start.options, own=True, caveat=caveat))


def daily_start(level: str, title: str, level_id: str) -> BattleStart:
    """A day's battle, with the same options and the same dice for everyone."""
    start = _fleet_start(level, BattleOptions(DAILY, level_id, name=title))
    assert start is not None, "a generated layout is a fleet"
    return replace(start, level_id=level_id)


def _fleet_start(level: str, options: BattleOptions) -> BattleStart | None:
    """A Fleet battle against a given layout, or None if that does not split into ships.

    The options' own ``ships`` say how it splits, but only if they are true.
    """
    layout, setup = layout_of(level), options.setup
    fleet = fleet_at(options.ships, LENGTHS, setup.rules)
    if fleet is None or cells_of(fleet) != layout:
        fleet = split(layout, setup.rules)
    if fleet is None:
        return None
    title = f"Fleet · {setup.rival} · {options.name}"
    return Start(GAME, level, title, replace(options, ships=tuple(map(stored, fleet))))
