"""Battleship: hide a fleet, and find the enemy's first."""

from models.battleship.bots.hiders import new_hider
from models.battleship.bots.roster import new_shooter
from models.battleship.bots.shooter import Shooter
from models.battleship.counting.exact_odds import odds
from models.battleship.rules import Rules

__all__ = ["Rules", "Shooter", "new_hider", "new_shooter", "odds"]
