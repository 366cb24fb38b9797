"""A position, its seas and its words need no fleet but one's own."""

import pytest

from models.battleship import wording
from models.battleship.battle.position import Battle
from models.battleship.battle.sea import Sea
from models.battleship.battle.setup import BattleMode, Setup
from models.battleship.bots.hiders import new_hider
from models.battleship.players.player import Person, Persona, Player, PlayerKind
from models.battleship.rules.fleet import answer
from models.play.game import IllegalMove

SETUP = Setup(BattleMode.FLEET, "hunter")
OURS, THEIRS = (new_hider("uniform", seed).hide(SETUP.rules) for seed in (1, 2))
OPEN = Battle(SETUP, (OURS, THEIRS), (False, True))
BLIND = Battle(SETUP, (OURS, ()), (False, True))


def test_a_battle_is_won_from_answers_alone_just_as_with_both_fleets():
    known, blind = OPEN, BLIND
    water = (cell for cell in SETUP.rules.cells if not any(cell in ship for ship in OURS))
    for cell in (cell for ship in THEIRS for cell in ship):
        tried = [shot.cell for shot in blind.shots(0)]
        known, blind = known.fired(cell), blind.answered(answer(THEIRS, tried, cell, SETUP.rules))
        if known.winner is None:
            reply = next(water)
            known, blind = known.fired(reply), blind.fired(reply)
        assert Sea.of(blind, 1, open_=False) == Sea.of(known, 1, open_=False)
    assert (blind.log, blind.winner, blind.fleets[1]) == (known.log, 0, ())
    assert Sea.of(blind, 1, open_=True).wrecks
    players = (
        Person(Persona(PlayerKind.YOU, "You", "")),
        Player(Persona(PlayerKind.RIVAL, "Ana", "")),
    )
    assert wording.instruction(blind, players, 0).startswith("You win!")


def test_a_shot_at_a_fleet_that_is_kept_elsewhere_cannot_be_answered_here():
    with pytest.raises(IllegalMove, match="other side"):
        BLIND.fired(THEIRS[0][0])
