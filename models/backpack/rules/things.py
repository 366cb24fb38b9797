"""The things that have a picture, each with the shape that it fills before it is turned.

Daily levels are made of these, so a thing that is here keeps its name, shape and place.
"""

from types import MappingProxyType

from models.words import tr_noop

THINGS = MappingProxyType(
    {
        tr_noop("Gem"): "X",
        tr_noop("Ring"): "X",
        tr_noop("Scroll"): "XX",
        tr_noop("Potion"): "X/X",
        tr_noop("Candle"): "X/X",
        tr_noop("Spyglass"): "XXX",
        tr_noop("Torch"): "X/X/X",
        tr_noop("Pipe"): "X./XX",
        tr_noop("Horn"): ".X/XX",
        tr_noop("Sword"): "XXXX",
        tr_noop("Shield"): "XX/XX",
        tr_noop("Lantern"): "XX/XX",
        tr_noop("Hammer"): "XXX/.X.",
        tr_noop("Boot"): "X./X./XX",
        tr_noop("Key"): "XXX/..X",
        tr_noop("Snake"): "XX./.XX",
        tr_noop("Thunderbolt"): "X./XX/.X",
        tr_noop("Spear"): "XXXXX",
        tr_noop("Horseshoe"): "X.X/XXX",
        tr_noop("Crown"): "X.X/XXX",
        tr_noop("Star"): ".X./XXX/.X.",
        tr_noop("Axe"): "XX/XX/.X",
        tr_noop("Anchor"): ".X./.X./XXX",
        tr_noop("Boomerang"): "X../X../XXX",
        tr_noop("Scythe"): "XX/X./X./X.",
        tr_noop("Swan"): "XX./.X./.XX",
        tr_noop("Chest"): "XXX/XXX",
        tr_noop("Harp"): "XXX/XX./X..",
        tr_noop("Hourglass"): "XXX/.X./XXX",
        tr_noop("Wreath"): "XXX/X.X/XXX",
    }
)
