"""The things that have a picture, each with the shape that it fills before it is turned.

Daily levels are made of these, so a thing that is here keeps its name, shape and place.
"""

from types import MappingProxyType

THINGS = MappingProxyType(
    {
        "Gem": "X",
        "Ring": "X",
        "Scroll": "XX",
        "Potion": "X/X",
        "Candle": "X/X",
        "Spyglass": "XXX",
        "Torch": "X/X/X",
        "Pipe": "X./XX",
        "Horn": ".X/XX",
        "Sword": "XXXX",
        "Shield": "XX/XX",
        "Lantern": "XX/XX",
        "Hammer": "XXX/.X.",
        "Boot": "X./X./XX",
        "Key": "XXX/..X",
        "Snake": "XX./.XX",
        "Thunderbolt": "X./XX/.X",
        "Spear": "XXXXX",
        "Horseshoe": "X.X/XXX",
        "Crown": "X.X/XXX",
        "Star": ".X./XXX/.X.",
        "Axe": "XX/XX/.X",
        "Anchor": ".X./.X./XXX",
        "Boomerang": "X../X../XXX",
        "Scythe": "XX/X./X./X.",
        "Swan": "XX./.X./.XX",
        "Chest": "XXX/XXX",
        "Harp": "XXX/XX./X..",
        "Hourglass": "XXX/.X./XXX",
        "Wreath": "XXX/X.X/XXX",
    }
)
