"""The latest shots of a battle, in words."""

from collections.abc import Sequence

from models.battleship.battle.position import Battle
from models.battleship.players.player import Persona, Player, PlayerKind
from models.battleship.rules import Shot
from models.battleship.rules.rule_sets import Turn
from models.words import listed, plural, sentences, tr

_MOST_TOLD = 2
"""How many hits of one run are told by their cells."""


def news(battle: Battle, players: Sequence[Player]) -> str:
    """What the shots of the latest move did."""
    if not battle.log:
        return ""
    last = battle.log[-1][0]
    reports = []
    for side in (1 - last, last) if players[last].replies_at_once else (last,):
        persona = players[side].persona
        run = battle.turns(side)[-1]
        if battle.setup.rule_set.turn is Turn.SALVO:
            reports += [_salvo_report(persona, run), _sinkings(run)]
        elif players[side].replies_at_once and len(run) > 1:
            reports += [_run_report(persona.name, run), _sinkings(run)]
        else:
            reports.append(_shot_report(persona, run[-1]))
    return sentences(*reports)


def _shot_report(persona: Persona, shot: Shot) -> str:
    cell = shot.cell.label
    if persona.kind is PlayerKind.YOU:
        if shot.sunk:
            return tr("You sank a ship of {length} at {cell}.", length=shot.sunk, cell=cell)
        if shot.hit:
            return tr("You hit at {cell}.", cell=cell)
        return tr("You missed at {cell}.", cell=cell)
    name = persona.name
    if shot.sunk:
        return tr(
            "{name} sank a ship of {length} at {cell}.", name=name, length=shot.sunk, cell=cell
        )
    if shot.hit:
        return tr("{name} hit at {cell}.", name=name, cell=cell)
    return tr("{name} missed at {cell}.", name=name, cell=cell)


def _salvo_report(persona: Persona, salvo: Sequence[Shot]) -> str:
    you = persona.kind is PlayerKind.YOU
    if not (struck := [shot.cell.label for shot in salvo if shot.hit]):
        return tr("You hit nothing.") if you else tr("{name} hit nothing.", name=persona.name)
    if you:
        return tr("You hit at {cells}.", cells=listed(struck))
    return tr("{name} hit at {cells}.", name=persona.name, cells=listed(struck))


def _run_report(name: str, run: Sequence[Shot]) -> str:
    """Where hits go again, a run is some hits and then a miss, unless it wins."""
    struck = [shot.cell.label for shot in run if shot.hit]
    cell = run[-1].cell.label
    if run[-1].hit:
        return tr("{name} hit at {cells}.", name=name, cells=listed(struck))
    if len(struck) > _MOST_TOLD:
        return plural(
            len(struck),
            "{name} hit {count} time, then missed at {cell}.",
            "{name} hit {count} times, then missed at {cell}.",
            name=name,
            cell=cell,
        )
    return tr(
        "{name} hit at {cells}, then missed at {cell}.", name=name, cells=listed(struck), cell=cell
    )


def _sinkings(run: Sequence[Shot]) -> str:
    lengths = [str(shot.sunk) for shot in run if shot.sunk]
    if len(lengths) > 1:
        return tr("That sank ships of {lengths}.", lengths=listed(lengths))
    return tr("That sank a ship of {length}.", length=lengths[0]) if lengths else ""
