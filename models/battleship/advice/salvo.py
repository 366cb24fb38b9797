"""The hint for a whole salvo."""

from collections.abc import Sequence

from models.battleship.bots.roster import new_shooter
from models.battleship.counting.wrecks import round_wrecks
from models.battleship.rules import Cell, Rules, Shot


def good_salvo(shots: Sequence[Shot], rules: Rules, count: int) -> tuple[Cell, ...]:
    """The likeliest cells often hold the same ship, so a salvo is spread as the Admiral's is."""
    admiral = new_shooter("admiral", 0)
    admiral.start(rules)
    for shot in shots:
        admiral.observe(*shot)
    # He fires spare shots anywhere, but a player cannot choose the water round a wreck.
    for cell in round_wrecks(shots, rules).intersection(admiral.untried()):
        admiral.observe(cell, hit=False)
    return tuple(admiral.aim_salvo(count))
