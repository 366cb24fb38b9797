"""The icon and colour of each item, the same on the map and in the panels."""

from collections.abc import Iterable
from string import ascii_lowercase
from types import MappingProxyType
from typing import NamedTuple

from models.rush.rules.campus import NEEDED, Campus, keys_of

ARROW_KEYS = MappingProxyType({"U": "Up", "D": "Down", "L": "Left", "R": "Right"})
"""What Qt calls the key for each direction."""
ARROWS = MappingProxyType(
    {"U": "arrow-up-bold", "D": "arrow-down-bold", "L": "arrow-left-bold", "R": "arrow-right-bold"}
)
_ICONS = MappingProxyType(
    {
        "pencil": "pencil",
        "eraser": "eraser",
        "paper": "file",
        "cheatsheet": "script-text",
        "key": "key",
        "keycard": "card-account-details",
        "badge": "badge-account",
        "ticket": "ticket",
        "apple": "food-apple",
        "book": "book-open-variant",
        "café": "coffee",
        "calculator": "calculator",
        "coffee": "coffee",
        "cookie": "cookie",
        "glasses": "glasses",
        "headphones": "headphones",
        "laptop": "laptop",
        "notebook": "notebook",
        "pen": "fountain-pen-tip",
        "phone": "cellphone",
        "pizza": "pizza",
        "ruler": "ruler",
        "sandwich": "baguette",
        "scissors": "content-cut",
        "umbrella": "umbrella",
        "wallet": "wallet",
        "watch": "watch",
        "water": "cup-water",
    }
)
_KEY_ICONS = ("key-variant", "key-chain-variant")
_KEY_INKS = ("brass", "steel")


class Legend(NamedTuple):
    """How items look on a map whose locks ask for these ``keys``."""

    keys: tuple[str, ...] = ()

    @classmethod
    def of(cls, campus: Campus) -> "Legend":
        """The legend of a map whose locks are all on show."""
        return cls(tuple(keys_of(campus.values())))

    def icon(self, item: str) -> str:
        """The item's own icon; or else a key's, or its initial in a box."""
        if item in _ICONS:
            return _ICONS[item]
        if item in self.keys:
            return _KEY_ICONS[self.keys.index(item)]
        return f"alpha-{item[0]}-box" if item[0] in ascii_lowercase else "cube"

    def ink(self, item: str) -> str:
        """Its colour's name in the palette. A key has that of its locks, and clutter is grey."""
        if item in self.keys:
            # A keycard has the same colour on every map.
            inks = _KEY_INKS[::-1] if self.keys[0] == "keycard" else _KEY_INKS
            return inks[self.keys.index(item)]
        return item if item in NEEDED else "clutter"

    def matters(self, item: str) -> bool:
        """Whether it is one of the four things, or a key."""
        return item in NEEDED or item in self.keys

    def in_order(self, items: Iterable[str]) -> list[str]:
        """What matters first, so that it is never what gets left out for lack of room."""
        return sorted(items, key=lambda item: not self.matters(item))
