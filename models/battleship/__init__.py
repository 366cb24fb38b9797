"""Battleship. The engines load when first named, so that checking a layout stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from models.battleship.bots.hiders import new_hider
    from models.battleship.bots.roster import new_shooter
    from models.battleship.bots.shooter import Shooter
    from models.battleship.counting.exact_odds import odds
    from models.battleship.rules import Rules

__all__ = ["Rules", "Shooter", "new_hider", "new_shooter", "odds"]

_HOMES = ("rules", "bots.shooter", "bots.hiders", "bots.roster", "counting.exact_odds")
"""The module of each name in ``__all__``."""


def __getattr__(name: str) -> object:
    """Find a public name in its module."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[__all__.index(name)]}"), name)


def __dir__() -> list[str]:
    """List the public names too, for help() and completion."""
    return sorted({*globals(), *__all__})
