"""The short name: ``from item import Item``."""

from models.backpack import Item

__all__ = ["Item"]
