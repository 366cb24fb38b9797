"""The idea of each twisted journey, as a check that every best packing of it must pass."""

from functools import cache

from benchmarks.backpack_cases import load_value
from models.backpack.rules.packing import completed
from models.bits import ascending, bitset


@cache
def best_packings(level):
    """All of them, by combining each pack's legal loads in every way."""
    items, ways = range(len(level.items)), [(0, 0, ())]
    for pack in range(len(level.travellers)):
        values = [load_value(level, pack, ascending(load)) for load in range(2 ** len(items))]
        legal = [(load, value) for load, value in enumerate(values) if value is not None]
        ways = [
            (so_far + value, used | load, (*loads, load))
            for so_far, used, loads in ways
            for load, value in legal
            if not load & used
        ]
    required = bitset(item for item in items if level.items[item].required)
    ways = [(value, loads) for value, used, loads in ways if not required & ~used]
    best, _ = max(ways)
    return [
        tuple(next((n for n, load in enumerate(loads) if load >> i & 1), None) for i in items)
        for value, loads in ways
        if value == best
    ]


class Packed:
    """A packing, asked about by the names of its things and travellers."""

    def __init__(self, level, packing):
        self.level, self.packing = level, packing
        carriers = [None if pack is None else level.travellers[pack].name for pack in packing]
        self.carriers = dict(zip(level.items, carriers, strict=True))

    def __getitem__(self, name):
        (carrier,) = (who for item, who in self.carriers.items() if item.name == name)
        return carrier

    def group(self, name):
        """Who carries each thing that comes, of a set or of a group that is kept apart."""
        found = [who for i, who in self.carriers.items() if i.twist and i.twist.name == name]
        assert found
        return [who for who in found if who]

    def rarities(self, traveller):
        return [item.rarity for item, who in self.carriers.items() if who == traveller]

    @property
    def sets(self):
        """Who carries each complete set."""
        return {each.name: self.group(each.name)[0] for each in completed(self.level, self.packing)}


IDEAS = {
    "tea-for-two": lambda p: "Tea Set" in p.sets,
    "crown-jewels": lambda p: set(p.sets) == {"Disguise"} and p["Crown"],
    "travelling-band": lambda p: p.sets == {"Band": "Scout"},
    "spoiled-picnic": lambda p: set(p.sets) == {"Camp"} and len(p.group("Picnic")) == 2,
    "archers-and-scribes": lambda p: [*p.sets.values()] == ["Porter"] * 2 and not p["Golden Idol"],
    "masked-ball": lambda p: p.sets == {"Duet": "Ranger"} and not p["Ball Gown"],
    "two-promises": lambda p: p.sets == {"Post": "Knight"} and p["Wedding Cake"] == "Knight",
    "great-auction": lambda p: set(p.sets) == {"Voyage", "Magic Act"},
    "pedlars-luck": lambda p: set(p.rarities("Pedlar")) == {"Common"} and not p["Lucky Coin"],
    "jewellers-eye": lambda p: p["Great Emerald"] == "Knight",
    "white-elephant": lambda p: p["Marble Throne"] == "Collector" and p["Star Gem"] == "Porter",
    "iron-stove": lambda p: p["Iron Stove"] == "Jeweller",
    "wrong-hands": lambda p: (
        "Legendary" in p.rarities("Pedlar") and "Common" in p.rarities("Scout")
    ),
    "family-silver": lambda p: len(p.group("Silver")) == 3 and set(p.sets) == {"Game"},
    "wedding-present": lambda p: p.sets == {"Trousseau": "Pedlar"},
    "market-day": lambda p: "Legendary" not in p.rarities("Collector"),
    "powder-keg": lambda p: len(p.group("Fire")) == 2 and not p["Matches"],
    "alchemists-shelf": lambda p: p["Dragon Egg"] == "Pedlar" and p["Burner"] == "Knight",
    "pharaohs-curse": lambda p: p["Scarab Amulet"] == "Porter" and not p["Death Mask"],
    "black-orb": lambda p: p["Black Orb"] == "Pedlar" and "Seance" in p.sets,
    "glassblowers-order": lambda p: p["Tall Vase"] == "Scout" and "Tea Set" in p.sets,
    "midnight-flit": lambda p: len(p.group("Noise")) == 1 and len(p.sets) == 2,
    "wizards-move": lambda p: p.sets == {"Spell Kit": "Jeweller"} and len(p.group("Magic")) == 2,
    "long-way-home": lambda p: p.sets == {"Regalia": "Knight", "Camp": "Pedlar"},
}
