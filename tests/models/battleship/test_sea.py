import random

import pytest

from models.battleship.battle.sea import Sea
from models.battleship.bots.hiders import new_hider
from models.battleship.rules import Rules, cells_of
from models.battleship.rules.fleet import answer

CROWDED = Rules(size=5, lengths=(3, 3, 3, 3, 2))


@pytest.mark.parametrize("seed", range(20))
def test_a_wreck_keeps_its_kind_when_an_earlier_one_is_pinned_down(seed):
    fleet = new_hider("uniform", seed).hide(CROWDED)
    cells = random.Random(seed).sample(sorted(cells_of(fleet)), sum(CROWDED.lengths))
    shots = [answer(fleet, cells[:at], cell, CROWDED) for at, cell in enumerate(cells)]
    first_seen = {}
    for known in range(len(shots) + 1):
        for ship, kind in Sea.seen(shots[:known], CROWDED).kinds:
            assert first_seen.setdefault(ship, kind) is kind
