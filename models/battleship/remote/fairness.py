"""Commit and reveal: a fleet stays on its own computer, and yet cannot be moved or lied about."""

import hashlib
import json
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from models.battleship.battle.position import Battle
from models.battleship.counting.budget import OverBudget, budget
from models.battleship.counting.evidence import Evidence, NoFleetFits
from models.battleship.counting.ownership import ownerships
from models.battleship.remote.moves import Reveal
from models.battleship.remote.pairing import Pairing
from models.battleship.rules import Fleet, Rules, Shot
from models.battleship.rules.fleet import answer, still_fitting
from models.battleship.rules.rule_sets import RuleSet
from models.words import tr_noop

_STEPS = 1500
"""The search for a fleet that fits the answers. What outlasts it is left to the reveal."""


class Trust(Enum):
    """How far the other side's answers can be believed."""

    VERIFIED = tr_noop("verified")
    UNVERIFIED = tr_noop("unverified")
    FALSE = tr_noop("false")


class Audit(NamedTuple):
    """The outcome of checking the other side, with a sentence that has the field ``name``."""

    trust: Trust
    sentence: str
    cell: str = ""
    """For the sentence: where the first false answer was."""


NOT_SHOWN = Audit(Trust.UNVERIFIED, tr_noop("Unverified: {name}'s fleet was never shown."))
NO_PROOF = Audit(Trust.UNVERIFIED, tr_noop("Unverified: KNavalBattle cannot prove its answers."))
IMPOSSIBLE = Audit(Trust.FALSE, tr_noop("False: {name} gave an answer that no fleet could give."))


def commitment(rule_set: RuleSet, pairing: Pairing, side: int, salt: str, fleet: Fleet) -> str:
    """The hash that binds a side to its fleet. The role is in it, so it cannot be echoed back."""
    rules = [rule_set.size, sorted(rule_set.lengths), rule_set.touching, rule_set.turn.name]
    role = "host" if pairing.hosting == (side == 0) else "guest"
    terms = [rules, pairing.series, pairing.number, role, salt, sorted(fleet)]
    return hashlib.sha256(json.dumps(terms, separators=(",", ":")).encode()).hexdigest()


def is_fleet(ships: Fleet, rules: Rules) -> bool:
    """Whether these are the ships that the rules ask for, lying as they may."""
    whole = sorted(map(len, ships)) == sorted(rules.lengths)
    return whole and still_fitting(ships, rules) == ships


def audit(battle: Battle, pairing: Pairing, committed: str, shown: Reveal) -> Audit:
    """Check what side 1 has revealed: the hash, the fleet, and then every answer."""
    rule_set = battle.setup.rule_set
    rules = battle.setup.rules
    if pairing.with_recess and committed != commitment(
        rule_set, pairing, 1, shown.salt, shown.ships
    ):
        return Audit(
            Trust.FALSE, tr_noop("False: {name}'s ships are not where they were at the start.")
        )
    if not is_fleet(shown.ships, rules):
        return Audit(Trust.FALSE, tr_noop("False: {name}'s fleet broke the rules."))
    tried = [shot.cell for shot in battle.shots(0)]
    for at, shot in enumerate(battle.shots(0)):
        if shot != answer(shown.ships, tried[:at], shot.cell, rules):
            return Audit(
                Trust.FALSE,
                tr_noop("False: {name}'s answer at {cell} was untrue."),
                shot.cell.label,
            )
    if not pairing.with_recess:
        return NO_PROOF
    return Audit(Trust.VERIFIED, tr_noop("Verified: every answer was true."))


def possible(shots: Sequence[Shot], rules: Rules) -> bool:
    """Whether some fleet could have given these answers, as far as a short search can tell."""
    step = budget(_STEPS)
    try:
        evidence = Evidence.of(shots, rules)
        return any(
            evidence.table.first_fit(sorted(each.choices(evidence), key=int.bit_count), step)
            is not None
            for each in ownerships(evidence, cancel_check=step)
        )
    except OverBudget:
        return True
    except NoFleetFits:
        return False
