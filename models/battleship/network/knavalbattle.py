"""What KNavalBattle can play, and what the player is told of it."""

from types import MappingProxyType

from models.battleship.rules.rule_sets import RuleSet
from models.words import tr_noop

KNAVALBATTLE_FLEETS = MappingProxyType(
    {
        "four": RuleSet(lengths=(4, 3, 2, 1)),
        "ten": RuleSet(lengths=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1)),
    }
)
"""Ships may also be kept from touching."""
WHY_TWO_FLEETS = tr_noop(
    "KNavalBattle needs a ship of every length, a 10×10 board and one shot a turn. "
    "So only its own two fleets can be played."
)
NOT_PRIVATE = tr_noop("A game with KNavalBattle is not private: others on the network can read it.")
