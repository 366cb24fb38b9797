"""A battle in words: what just happened, and what to do now."""

from collections.abc import Sequence

from models.battleship.advice.review import Luck, Verdict
from models.battleship.battle import Battle
from models.battleship.players.player import Player
from models.battleship.rule_sets import Turn
from models.battleship.rules import SPOTS, Shot
from models.battleship.sea import CellState, Sea, ShipKind, ShipState, kinds_of, latest_run
from models.battleship.setup import Setup
from models.words import plural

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
    return {
        (True, Turn.ONE_SHOT): "Ships may touch, and each side fires once a turn.",
        (True, Turn.HIT_AGAIN): "Ships may touch, and a hit earns another shot.",
        (True, Turn.SALVO): "Ships may touch. Each ship afloat has a shot, and all land together.",
        (False, Turn.ONE_SHOT): "Ships keep apart, and each side fires once a turn.",
        (False, Turn.HIT_AGAIN): "Ships keep apart, and a hit earns another shot.",
        (
            False,
            Turn.SALVO,
        ): "Ships keep apart. Each ship afloat has a shot, and all land together.",
    }[setup.rule_set.touching, setup.rule_set.turn]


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


def instruction(
    battle: Battle, players: Sequence[Player], viewer: int, *, rearranging: bool = False
) -> str:
    """What the label says to the side that is looking."""
    if battle.winner is not None:
        persona = players[battle.winner].persona
        return persona.say(persona.victory, shots=len(battle.shots(battle.winner)))
    if battle.placer is not None:
        return _placing(battle, players[battle.placer], rearranging)
    if battle.shooter != viewer:
        now = f"Now pass the computer to {players[1 - viewer].persona.name}."
    else:
        now = "Your turn again." if battle.log and battle.log[-1][0] == viewer else "Your turn."
    return f"{news(battle, players)} {now}".strip()


def news(battle: Battle, players: Sequence[Player]) -> str:
    """What the shots of the latest move did."""
    if not battle.log:
        return ""
    side, shot = battle.log[-1]
    name = players[side].persona.name
    if not players[side].replies_at_once:
        return _report(name, [shot])
    guess = _report(players[1 - side].persona.name, battle.shots(1 - side)[-1:])
    return f"{guess} {_report(name, latest_run(battle, side))}"


def verdict_in_words(number: int, verdict: Verdict) -> str:
    """One shot of the review, numbered from 1."""
    cell, chance = verdict.shot.cell.label, verdict.chance
    if verdict.shot.hit:
        taken = f"Shot {number} at {cell} had a chance of {chance:.1%}, and hit."
    else:
        taken = f"Shot {number} at {cell} had a chance of {chance:.1%}, and missed."
    if verdict.better == verdict.shot.cell:
        return f"{taken} Nothing was better."
    return f"{taken} The best was {verdict.better.label}, at {verdict.chances[verdict.better]:.1%}."


def luck_in_words(luck: Luck) -> str:
    """How much of the result was luck."""
    figures = f"{luck.hits} hits, where these shots make {luck.expected:.1f} on average"
    if abs(luck.surplus) < 0.5:
        verdict = "luck played next to no part."
    elif luck.surplus > 0:
        verdict = f"{luck.surplus:.1f} hits of good luck."
    else:
        verdict = f"{-luck.surplus:.1f} hits of bad luck."
    return f"{figures}: {verdict}"


def _placing(battle: Battle, placer: Player, rearranging: bool) -> str:
    """What to do before the first shot."""
    side = battle.placer or 0
    if not battle.spots_left(side):
        if rearranging:
            return "Drag a ship to move it, or click it to turn it. Then take your turn."
        return placer.persona.ready
    if battle.setup.classic:
        return f"Place your ships: click any cells of your sea. {spots_left(battle)}"
    ship = ship_name(kinds_of(battle.setup.lengths)[len(battle.fleets[side])])
    return f"Place your {ship}: left click for vertical, right for horizontal. {spots_left(battle)}"


def _report(name: str, run: Sequence[Shot]) -> str:
    """One side's run of shots, as a sentence with a clause for each."""
    if len(run) > _MOST_TOLD:
        first, rest = f"{name} hit {len(run) - 1} times", run[-1:]
    else:
        first, rest = _first_deed(name, run[0]), run[1:]
    return ", ".join([first, *map(_next_deed, rest)]) + "."


def _first_deed(name: str, shot: Shot) -> str:
    """The clause that opens a report."""
    if shot.sunk:
        return f"{name} sank a ship of {shot.sunk} at {shot.cell.label}"
    return f"{name} hit at {shot.cell.label}" if shot.hit else f"{name} missed at {shot.cell.label}"


def _next_deed(shot: Shot) -> str:
    """A later clause of a report."""
    if shot.sunk:
        return f"then sank a ship of {shot.sunk} at {shot.cell.label}"
    return f"then hit at {shot.cell.label}" if shot.hit else f"then missed at {shot.cell.label}"
