"""Backpack: share the treasure among the travellers, and carry off the most value."""

from models.backpack.backpack import Backpack
from models.backpack.item import Item

__all__ = ["Backpack", "Item"]
