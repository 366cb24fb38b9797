"""What generated treasure and travellers are called. Any change here changes the daily games."""

from collections.abc import Sequence

from models.seeded_random import SeededRandom

TRAVELLERS = ("Porter", "Knight", "Ranger", "Scout")
"""From the strongest back to the lightest."""

DOUBLERS = ("Pedlar", "Jeweller", "Collector")
"""Those who double each rarity, from the commonest up."""

# Each group's items go from the lightest to the heaviest, and have nouns that no others have.
SETS = (
    ("Regalia", ("Royal Seal", "Sceptre", "Ermine Robe")),
    ("Tea Set", ("China Cup", "Teapot", "Cake Plate")),
    ("Band", ("Tin Whistle", "Fiddle", "Bass Drum")),
    ("Disguise", ("Dark Glasses", "Floppy Hat", "Long Cloak")),
    ("Picnic", ("Cheese", "Crusty Loaf", "Tartan Rug")),
    ("Camp", ("Kettle", "Bedroll", "Tent")),
)
APART_GROUPS = (
    ("Fire", ("Matches", "Oil Lamp", "Powder Keg")),
    ("Curse", ("Hexed Coin", "Grinning Skull", "Black Orb")),
    ("Glass", ("Perfume", "Spyglass", "Tall Vase")),
)

# Nouns from the lightest to the heaviest, each with the words that suit it.
_THINGS = (
    ("Feather", "Phoenix Griffin Raven"),
    ("Ring", "Signet Serpent Opal"),
    ("Key", "Skeleton Brass Vault"),
    ("Gem", "Star Frost Ember"),
    ("Map", "Faded Smuggler's Star"),
    ("Scroll", "Sealed Ancient Storm"),
    ("Amulet", "Jade Amber Moon"),
    ("Potion", "Healing Midnight Dragon"),
    ("Compass", "Brass Pilot's Silver"),
    ("Candle", "Everlasting Temple Ghost"),
    ("Dagger", "Obsidian Jewelled Bone"),
    ("Mask", "Golden Carnival Jade"),
    ("Book", "Spell Forbidden Gilded"),
    ("Crown", "River Winter Thorn"),
    ("Chalice", "Crystal Royal Pewter"),
    ("Lantern", "Storm Miner's Marsh"),
    ("Hourglass", "Ebony Wizard's Cracked"),
    ("Bow", "Yew Elven Hunter's"),
    ("Mirror", "Silver Talking Smoky"),
    ("Helmet", "Plumed Bronze Horned"),
    ("Sword", "Rune Iron Sun"),
    ("Axe", "Dwarven Battle Copper"),
    ("Shield", "Oak Lion Tower"),
    ("Hammer", "Thunder Forge War"),
    ("Bell", "Abbey Sunken Harbour"),
    ("Idol", "Golden Marble Monkey"),
    ("Chest", "Pirate's Cedar Locked"),
    ("Anchor", "Rusty Ghost Admiral's"),
)


def generated_names() -> list[str]:
    """Every name that these tables can give, for the translators."""
    groups = [name for group, members in SETS + APART_GROUPS for name in (group, *members)]
    things = [f"{word} {noun}" for noun, words in _THINGS for word in words.split()]
    return [*TRAVELLERS, *DOUBLERS, *groups, *things]


def treasure_names(rng: SeededRandom, hefts: Sequence[int]) -> list[str]:
    """Names with different nouns, each to suit a weight given in per cent of the heaviest."""
    unused = list(range(len(_THINGS)))
    names = []
    for heft in hefts:
        wanted = (heft - 15) * len(_THINGS) // 85 + rng.between(-2, 2)
        _, chosen = min((abs(thing - wanted), thing) for thing in unused)
        unused.remove(chosen)
        noun, words = _THINGS[chosen]
        names.append(f"{rng.pick(words.split())} {noun}")
    return names
