"""Battleship."""

from models.battleship.exact_odds import odds
from models.battleship.hiders import new_hider
from models.battleship.rules import Rules
from models.battleship.shooter import Shooter
from models.battleship.shooters import new_shooter

__all__ = ["Rules", "Shooter", "new_hider", "new_shooter", "odds"]
