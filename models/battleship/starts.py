"""What a battle begins from: a hidden fleet, a given layout, or the day's."""

from dataclasses import dataclass, field, replace

from models.battleship import level_file
from models.battleship.battle.setup import FRIEND, NEW_DUEL, USUAL_OPPONENT, BattleMode, Duel, Setup
from models.battleship.bots.hiders import new_hider
from models.battleship.bots.roster import opponent
from models.battleship.remote.pairing import Pairing
from models.battleship.rules import USUAL, Layout, board_of, cells_of, layout_on
from models.battleship.rules.fleet import StoredShip, fleet_at, split, stored
from models.files.document import Document
from models.play.record import Start
from models.words import listed, tr

GAME = "battleship"
DAILY = Setup(BattleMode.FLEET, "density")


@dataclass(frozen=True)
class BattleOptions:
    """All that a battle begins from, besides the enemy's layout."""

    setup: Setup
    seed: int | str | None = None
    """Fixes the computer's choices."""
    ships: tuple[StoredShip, ...] = ()
    """In Fleet, how the enemy's cells make ships."""
    name: str = ""
    """What the layout is called, if it was given and not hidden by the opponent."""
    own: bool = False
    """Whether the player brought the layout, as a file or a code."""
    caveat: str = field(default="", compare=False)
    """Why the layout is not played as was asked. It is said once, and is not stored."""
    pairing: Pairing | None = None
    """In a network game, who is on the other side."""
    duel: Duel = NEW_DUEL
    """Who plays and how they stand, if two people share the screen."""


BattleStart = Start[BattleOptions]


def layout_of(level: str) -> Layout:
    """The cells in a layout's text."""
    return level_file.parse(Document.from_text(level)).level


def hidden_start(setup: Setup, seed: int | str) -> BattleStart:
    """A Fleet battle in which the other side hides its own ships."""
    if setup.opponent == FRIEND:
        return Start(GAME, "", setup.title, BattleOptions(setup, seed))
    hider = "uniform" if setup.bot else opponent(setup.opponent).hider
    fleet = new_hider(hider, seed).hide(setup.rules)
    options = BattleOptions(setup, seed, tuple(map(stored, fleet)))
    return Start(GAME, level_file.write(layout_on(fleet, setup.rules)), setup.title, options)


def classic_start(level: str, name: str, seed: int | str | None) -> BattleStart:
    """A Classic battle, which any layout of the usual board allows."""
    return Start(GAME, level, _named(Setup(), name), BattleOptions(Setup(), seed, name=name))


def own_start(level: str, asked: BattleOptions) -> BattleStart:
    """A battle against a file or code, as near to what was asked as the layout allows."""
    setup, name = asked.setup, asked.name
    board = board_of(layout_of(level))
    rule_set = setup.rule_set.on_board_of(board.size, board.lengths)
    rival = USUAL_OPPONENT if setup.opponent == FRIEND else setup.opponent
    as_asked = Setup(BattleMode.FLEET, rival, rule_set)
    touching = as_asked._replace(rule_set=rule_set._replace(touching=True))
    caveat = ""
    if setup.classic and board == USUAL:
        start = classic_start(level, name, asked.seed)
    elif found := _fleet_start(level, replace(asked, setup=as_asked)):
        start = found
        if rule_set != setup.rule_set:
            caveat = tr(
                "{name} has ships of {ships} on a board of {size}×{size}, so it is played in Fleet "
                "by the {rules} rules.",
                name=name,
                ships=listed(map(str, rule_set.lengths)),
                size=rule_set.size,
                rules=rule_set.title,
            )
    elif found := _fleet_start(level, replace(asked, setup=touching)):
        start = found
        caveat = tr("The ships in {name} touch, so touching is allowed in this battle.", name=name)
    else:  # The reader lets no layout for another board through unless it splits.
        start = classic_start(level, name, asked.seed)
        caveat = tr(
            "{name} does not split into ships of 5, 4, 3, 3 and 2, so it cannot be played "
            "in Fleet. Here it is in Classic.",
            name=name,
        )
    return start._replace(options=replace(start.options, own=True, caveat=caveat))


def daily_start(level: str, title: str, level_id: str) -> BattleStart:
    """A day's battle, with the same options and the same dice for everyone."""
    start = _fleet_start(level, BattleOptions(DAILY, level_id, name=title))
    assert start is not None, "a generated layout is a fleet"
    return start._replace(options=replace(start.options, name=""), level_id=level_id)


def _fleet_start(level: str, options: BattleOptions) -> BattleStart | None:
    """A Fleet battle against a given layout, or None if that does not split into ships.

    The options' own ``ships`` say how it splits, but only if they are true.
    """
    layout = layout_of(level)
    setup = options.setup
    fleet = fleet_at(options.ships, setup.lengths, setup.rules)
    if fleet is None or cells_of(fleet) != layout:
        fleet = split(layout, setup.rules)
    if fleet is None:
        return None
    title = _named(setup, options.name)
    return Start(GAME, level, title, replace(options, ships=tuple(map(stored, fleet))))


def _named(setup: Setup, name: str) -> str:
    return tr("{battle} · {name}", battle=setup.title, name=name)
