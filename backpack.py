"""The short name: ``from backpack import Backpack``."""

from models.backpack import Backpack

__all__ = ["Backpack"]
