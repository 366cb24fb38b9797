"""A battle in words: its parts, its rules, and what to do now."""

from collections.abc import Sequence

from models.battleship.battle.position import Battle
from models.battleship.battle.sea import CellState, RollEntry, ShipKind, ShipState, kinds_of
from models.battleship.battle.setup import Setup
from models.battleship.news import news
from models.battleship.players.player import Persona, Player, PlayerKind
from models.battleship.players.record import Record
from models.battleship.rules import Shot
from models.battleship.rules.rule_sets import RuleSet, Turn
from models.words import listed, plural, sentences, tr


def shots(count: int) -> str:
    """For example ``14 shots``, to stand by itself."""
    return plural(count, "{count} shot", "{count} shots")


def hits(count: int) -> str:
    """For example ``5 hits``, to stand by itself."""
    return plural(count, "{count} hit", "{count} hits")


def cell_state(state: CellState) -> str:
    """The word for a cell's state."""
    return {
        CellState.UNTRIED: tr("untried"),
        CellState.MISS: tr("miss"),
        CellState.HIT: tr("hit"),
        CellState.SUNK: tr("sunk"),
    }[state]


def entry(shot: Shot) -> str:
    """A shot in the log, such as ``E6 hit``. A sinking tells the ship's length."""
    cell = shot.cell.label
    if shot.sunk:
        return tr("{cell} sank a {length}", cell=cell, length=shot.sunk)
    return tr("{cell} hit", cell=cell) if shot.hit else tr("{cell} miss", cell=cell)


def ship_name(kind: ShipKind) -> str:
    """What a kind of ship is called."""
    return {
        ShipKind.SPOT: tr("spot"),
        ShipKind.PATROL_BOAT: tr("patrol boat"),
        ShipKind.DESTROYER: tr("destroyer"),
        ShipKind.CRUISER: tr("cruiser"),
        ShipKind.SUBMARINE: tr("submarine"),
        ShipKind.BATTLESHIP: tr("battleship"),
        ShipKind.CARRIER: tr("carrier"),
    }[kind]


def roll_call(roll: Sequence[RollEntry]) -> str:
    """What the row of ships or spots under a board shows, if there is one."""
    placed = sum(ship.state is not ShipState.TO_PLACE for ship in roll)
    afloat = sum(ship.state is ShipState.AFLOAT for ship in roll)
    if not roll:
        return ""
    if roll[0].kind is ShipKind.SPOT:
        return tr("Spots placed: {placed} of {spots}", placed=placed, spots=len(roll))
    if placed < len(roll):
        return tr("Ships placed: {placed} of {ships}", placed=placed, ships=len(roll))
    return tr("Ships afloat: {afloat} of {ships}", afloat=afloat, ships=len(roll))


def shots_at(count: int) -> str:
    """How often a sea has been fired at."""
    return plural(count, "{count} shot at them", "{count} shots at them")


def fleet_of(persona: Persona) -> str:
    """The heading over a player's own sea."""
    return (
        tr("Your fleet")
        if persona.kind is PlayerKind.YOU
        else tr("{name}'s fleet", name=persona.name)
    )


def waters_of(persona: Persona) -> str:
    """The heading over a sea that is fired at."""
    return tr("{name}'s waters", name=persona.name)


def terms(setup: Setup) -> str:
    """The rules in force, in a line."""
    if setup.classic:
        return tr("A cross is a hit and a ring is a miss. Nobody is told when a ship sinks.")
    return sentences(tr("{rules} rules:", rules=setup.rule_set.title), _turns(setup.rule_set))


def rule_set(rules: RuleSet) -> str:
    """A rule set in full."""
    ships = listed(map(str, rules.lengths))
    board = tr("Ships of {ships} on a board of {size}×{size}.", ships=ships, size=rules.size)
    return sentences(board, _turns(rules))


def _turns(rules: RuleSet) -> str:
    return {
        (True, Turn.ONE_SHOT): tr("Ships may touch, and each side fires once a turn."),
        (True, Turn.HIT_AGAIN): tr("Ships may touch, and a hit earns another shot."),
        (True, Turn.SALVO): tr("Ships may touch, and each one afloat fires once a turn."),
        (False, Turn.ONE_SHOT): tr("Ships keep apart, and each side fires once a turn."),
        (False, Turn.HIT_AGAIN): tr("Ships keep apart, and a hit earns another shot."),
        (False, Turn.SALVO): tr("Ships keep apart, and each one afloat fires once a turn."),
    }[rules.touching, rules.turn]


def spots_left(battle: Battle) -> str:
    """The count that the label gives while placing. It is the only figure in that label."""
    left = battle.spots_left(battle.placer or 0)
    return plural(left, "{count} spot left.", "{count} spots left.")


def record(tally: Record) -> str:
    """How the player has fared against a rival, once a battle without help has ended."""
    return tr("You won {won}, lost {lost}", won=tally.won, lost=tally.lost) if any(tally) else ""


def summary(battle: Battle, winner: Persona) -> str:
    """A finished battle, for History."""
    side = battle.winner or 0
    count = len(battle.shots(side))
    if winner.kind is PlayerKind.YOU:
        return plural(count, "Won in {count} shot", "Won in {count} shots")
    if winner.kind is PlayerKind.ONE_OF_TWO:
        return plural(
            count, "{name} won in {count} shot", "{name} won in {count} shots", name=winner.name
        )
    return tr(
        "Lost after hitting {hits} of {spots} spots",
        hits=battle.hits(1 - side),
        spots=battle.setup.spots,
    )


def _victory(winner: Persona, count: int) -> str:
    if winner.kind is PlayerKind.YOU:
        return plural(
            count,
            "You win! Every enemy ship is found, in {count} shot.",
            "You win! Every enemy ship is found, in {count} shots.",
        )
    if winner.kind is PlayerKind.ONE_OF_TWO:
        return plural(
            count,
            "You win, {name}! Every ship is found, in {count} shot.",
            "You win, {name}! Every ship is found, in {count} shots.",
            name=winner.name,
        )
    return plural(
        count,
        "You lose. {name} found all your ships in {count} shot.",
        "You lose. {name} found all your ships in {count} shots.",
        name=winner.name,
    )


def instruction(
    battle: Battle,
    players: Sequence[Player],
    viewer: int,
    *,
    rearranging: bool = False,
    chosen: int = 0,
) -> str:
    """What the label says to the side that is looking, which has ``chosen`` shots of a salvo."""
    if battle.winner is not None:
        return _victory(players[battle.winner].persona, len(battle.shots(battle.winner)))
    salvo = battle.setup.rule_set.turn is Turn.SALVO and battle.shooter == viewer
    if battle.placer is not None and (rearranging or not salvo):
        return _placing(battle, players[battle.placer].persona, rearranging)
    if salvo:
        now = salvo_orders(battle.shots_due, chosen)
    elif battle.shooter != viewer:
        now = tr("Now pass the computer to {name}.", name=players[1 - viewer].persona.name)
    elif battle.log and battle.log[-1][0] == viewer:
        now = tr("Your turn again.")
    else:
        now = tr("Your turn.")
    return sentences(news(battle, players), now)


def side_by_side(battle: Battle, players: Sequence[Player], chosen: int) -> str:
    """What the label says to two people who both see the screen."""
    name, other = (players[side].persona.name for side in (battle.to_move, 1 - battle.to_move))
    if battle.setup.rule_set.turn is Turn.SALVO:
        now = sentences(tr("{name}!", name=name), salvo_orders(battle.shots_due, chosen))
    else:
        now = tr("Your turn, {name}: fire at {other}'s waters.", name=name, other=other)
    return sentences(news(battle, players), now)


def salvo_orders(due: int, chosen: int) -> str:
    """What to do about a salvo, so many of whose shots are chosen."""
    if chosen == due:
        return tr("Your turn: press Fire, or click a shot to take it back.")
    if chosen:
        return plural(
            due - chosen,
            "Your turn: choose {count} more shot.",
            "Your turn: choose {count} more shots.",
        )
    return plural(due, "Your turn: choose {count} shot.", "Your turn: choose {count} shots.")


def full_salvo(due: int) -> str:
    """Why no further shot can be chosen."""
    return plural(
        due,
        "You have only {count} shot. Your turn: press Fire, or click it to take it back.",
        "You have only {count} shots. Your turn: press Fire, or click one to take it back.",
    )


def _placing(battle: Battle, placer: Persona, rearranging: bool) -> str:
    side = battle.placer or 0
    if not battle.spots_left(side):
        if rearranging:
            return tr("Drag a ship to move it, or click it to turn it. Then take your turn.")
        if placer.kind is PlayerKind.ONE_OF_TWO:
            return tr("Your fleet is ready. Hide it, and pass the computer on.")
        return tr("Your fleet is ready. Your turn: fire at a cell in enemy waters.")
    kind = kinds_of(battle.setup.lengths)[len(battle.fleets[side])]
    ship = ship_name(kind)
    if battle.setup.classic:
        now = tr("Place your ships: click or drag over any cells of your sea.")
    elif battle.boxed_in:
        now = tr("There is no room to place your {ship}: move a ship to make some.", ship=ship)
    elif kind is ShipKind.PATROL_BOAT:
        now = tr("Place your {ship}: click a cell.", ship=ship)
    else:
        now = tr("Place your {ship}: left click for vertical, right for horizontal.", ship=ship)
    return sentences(now, spots_left(battle))
