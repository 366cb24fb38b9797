"""A battle in words: what just happened, and what to do now."""

from collections.abc import Sequence

from models.battleship.battle.position import Battle
from models.battleship.battle.sea import CellState, Sea, ShipKind, ShipState, kinds_of
from models.battleship.battle.setup import Setup
from models.battleship.players.player import Player
from models.battleship.players.record import Record
from models.battleship.rules import SPOTS, Shot
from models.battleship.rules.rule_sets import RuleSet, Turn
from models.words import listed, plural

_MOST_TOLD = 3
"""How many shots of one run are told one by one."""


def shots(count: int) -> str:
    """For example ``14 shots``."""
    return plural(count, "{count} shot", "{count} shots")


def hits(count: int) -> str:
    """For example ``5 hits``."""
    return plural(count, "{count} hit", "{count} hits")


def cell_state(state: CellState) -> str:
    """The word for a cell's state."""
    return {
        CellState.UNTRIED: "untried",
        CellState.MISS: "miss",
        CellState.HIT: "hit",
        CellState.SUNK: "sunk",
    }[state]


def entry(shot: Shot) -> str:
    """A shot in the log, such as ``E6 hit``. A sinking tells the ship's length."""
    if shot.sunk:
        return f"{shot.cell.label} sank {shot.sunk}"
    return f"{shot.cell.label} hit" if shot.hit else f"{shot.cell.label} miss"


def ship_name(kind: ShipKind) -> str:
    """What a kind of ship is called."""
    return {
        ShipKind.SPOT: "spot",
        ShipKind.PATROL_BOAT: "patrol boat",
        ShipKind.DESTROYER: "destroyer",
        ShipKind.CRUISER: "cruiser",
        ShipKind.SUBMARINE: "submarine",
        ShipKind.BATTLESHIP: "battleship",
        ShipKind.CARRIER: "carrier",
    }[kind]


def terms(setup: Setup) -> str:
    """The rules in force, in a line."""
    if setup.classic:
        return "A cross is a hit and a ring is a miss. Nobody is told when a ship sinks."
    return _turns(setup.rule_set)


def rule_set(rules: RuleSet) -> str:
    """A rule set in full."""
    size, ships = rules.size, listed(map(str, rules.lengths))
    return f"Ships of {ships} on a board of {size}×{size}. {_turns(rules)}"


def _turns(rules: RuleSet) -> str:
    return {
        (True, Turn.ONE_SHOT): "Ships may touch, and each side fires once a turn.",
        (True, Turn.HIT_AGAIN): "Ships may touch, and a hit earns another shot.",
        (True, Turn.SALVO): "Ships may touch, and each one afloat has a shot.",
        (False, Turn.ONE_SHOT): "Ships keep apart, and each side fires once a turn.",
        (False, Turn.HIT_AGAIN): "Ships keep apart, and a hit earns another shot.",
        (False, Turn.SALVO): "Ships keep apart, and each one afloat has a shot.",
    }[rules.touching, rules.turn]


def spots_left(battle: Battle) -> str:
    """The count that the label gives while placing. It is the only figure in that label."""
    left = battle.spots_left(battle.placer or 0)
    return plural(left, "{count} spot left.", "{count} spots left.")


def damage(setup: Setup, sea: Sea) -> str:
    """What the shots at a sea have done."""
    hit, fired = sum(shot.hit for shot in sea.shots), shots(len(sea.shots))
    if setup.classic:
        return f"{hit} of {SPOTS} spots hit in {fired}"
    afloat = sum(entry.state is ShipState.AFLOAT for entry in sea.roll)
    return f"{afloat} afloat · {hits(hit)} in {fired}"


def marksmanship(sea: Sea, accuracy: float) -> str:
    """What the shots at a sea have done, once they are graded."""
    hit = sum(shot.hit for shot in sea.shots)
    return f"{hits(hit)} in {shots(len(sea.shots))} · {accuracy:.0f}% accuracy"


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
        persona = players[battle.winner].persona
        return persona.say(persona.victory, shots=shots(len(battle.shots(battle.winner))))
    salvo = battle.setup.rule_set.turn is Turn.SALVO and battle.shooter == viewer
    if battle.placer is not None and (rearranging or not salvo):
        return _placing(battle, players[battle.placer], rearranging)
    if salvo:
        now = salvo_orders(battle.shots_due, chosen)
    elif battle.shooter != viewer:
        now = f"Now pass the computer to {players[1 - viewer].persona.name}."
    else:
        now = "Your turn again." if battle.log and battle.log[-1][0] == viewer else "Your turn."
    return f"{news(battle, players)} {now}".strip()


def side_by_side(battle: Battle, players: Sequence[Player], chosen: int) -> str:
    """What the label says to two people who both see the screen."""
    shooter, target = (players[side].persona.name for side in (battle.to_move, 1 - battle.to_move))
    if battle.setup.rule_set.turn is Turn.SALVO:
        now = f"{shooter}! {salvo_orders(battle.shots_due, chosen)}"
    else:
        now = f"Your turn, {shooter}: fire at {target}'s waters."
    return f"{news(battle, players)} {now}".strip()


def news(battle: Battle, players: Sequence[Player]) -> str:
    """What the shots of the latest move did."""
    if not battle.log:
        return ""
    last = battle.log[-1][0]
    salvo = battle.setup.rule_set.turn is Turn.SALVO
    reports = []
    for side in (1 - last, last) if players[last].replies_at_once else (last,):
        name, run = players[side].persona.name, battle.turns(side)[-1]
        if salvo:
            reports.append(_salvo_report(name, run))
        else:
            reports.append(_report(name, run if players[side].replies_at_once else run[-1:]))
    return " ".join(reports)


def record(tally: Record) -> str:
    """How the player has fared against a rival."""
    return f"You won {tally.won}, lost {tally.lost}" if any(tally) else "No wins or losses yet"


def salvo_orders(due: int, chosen: int) -> str:
    """What to do about a salvo, so many of whose shots are chosen."""
    if chosen == due:
        return "Your turn: press Fire, or click a shot to take it back."
    if chosen:
        return plural(
            due - chosen,
            "Your turn: choose one more shot.",
            "Your turn: choose {count} more shots.",
        )
    return plural(due, "Your turn: choose one shot.", "Your turn: choose {count} shots.")


def full_salvo(due: int) -> str:
    """Why no further shot can be chosen."""
    return plural(
        due,
        "You have only one shot. Your turn: press Fire, or click it to take it back.",
        "You have only {count} shots. Your turn: press Fire, or click one to take it back.",
    )


def _placing(battle: Battle, placer: Player, rearranging: bool) -> str:
    """What to do before the first shot."""
    side = battle.placer or 0
    if not battle.spots_left(side):
        if rearranging:
            return "Drag a ship to move it, or click it to turn it. Then take your turn."
        return placer.persona.ready
    if battle.setup.classic:
        return f"Place your ships: click or drag over any cells of your sea. {spots_left(battle)}"
    kind = kinds_of(battle.setup.lengths)[len(battle.fleets[side])]
    ship, left = ship_name(kind), spots_left(battle)
    if battle.boxed_in:
        return f"There is no room to place your {ship}: move a ship, or press Random. {left}"
    if kind is ShipKind.PATROL_BOAT:
        return f"Place your {ship}: click a cell. {left}"
    return f"Place your {ship}: left click for vertical, right for horizontal. {left}"


def _salvo_report(name: str, salvo: Sequence[Shot]) -> str:
    struck = [shot.cell.label for shot in salvo if shot.hit]
    if sunk := [str(shot.sunk) for shot in salvo if shot.sunk]:
        return plural(
            len(sunk),
            "{name} hit at {cells}, and sank a ship of {lengths}.",
            "{name} hit at {cells}, and sank ships of {lengths}.",
            name=name,
            cells=listed(struck),
            lengths=listed(sunk),
        )
    return f"{name} hit at {listed(struck)}." if struck else f"{name} hit nothing."


def _report(name: str, run: Sequence[Shot]) -> str:
    """One side's run of shots, as a sentence with a clause for each."""
    if len(run) > _MOST_TOLD:
        first, rest = f"{name} hit {len(run) - 1} times", run[-1:]
    else:
        first, rest = _first_deed(name, run[0]), run[1:]
    return ", ".join([first, *map(_next_deed, rest)]) + "."


def _first_deed(name: str, shot: Shot) -> str:
    if shot.sunk:
        return f"{name} sank a ship of {shot.sunk} at {shot.cell.label}"
    return f"{name} hit at {shot.cell.label}" if shot.hit else f"{name} missed at {shot.cell.label}"


def _next_deed(shot: Shot) -> str:
    if shot.sunk:
        return f"then sank a ship of {shot.sunk} at {shot.cell.label}"
    return f"then hit at {shot.cell.label}" if shot.hit else f"then missed at {shot.cell.label}"
