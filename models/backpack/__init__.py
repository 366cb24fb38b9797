"""Backpack: share the treasure among the travellers, and carry off the most value."""

from models.backpack.rules.backpack import Backpack
from models.backpack.rules.item import Item

__all__ = ["Backpack", "Item"]
