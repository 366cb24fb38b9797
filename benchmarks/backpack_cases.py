"""The levels on which the Backpack solver is measured, and the brute force that checks it."""

from collections import Counter
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from models.backpack.game import BackpackGame
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import ApartGroup, ItemSet, Level, Traveller, Treasure
from models.backpack.rules.moves import Put
from models.bits import ascending, bitset
from models.seeded_random import SeededRandom

SIZES = ((12, 2), (24, 3), (40, 4), (200, 6))


class Family(NamedTuple):
    """Roomy packs hold half the weight in all. Tight ones of 9 to 11.9 kg get items of 3 to 10."""

    items: int
    packs: int
    values: str
    room: str

    def __str__(self) -> str:
        """For example ``24×3 close tight``."""
        return f"{self.items}×{self.packs} {self.values} {self.room}"

    def level(self, number: int) -> Level:
        """One level: even numbers are weighed to 0.1 kg, and odd ones to the gram."""
        rng, step = SeededRandom(f"{self} {number}"), 1 if number % 2 else 100
        lightest = 3000 if self.room == "tight" else 1000
        grams = [step * rng.between(lightest // step, 10_000 // step) for _ in range(self.items)]
        share = sum(grams) // (2 * self.packs)
        low, high = (9_000, 11_900) if self.room == "tight" else (share * 7 // 10, share * 13 // 10)
        rooms = [step * rng.between(low // step, high // step) for _ in range(self.packs)]
        return make_level([(weight, self._value(rng, weight)) for weight in grams], rooms)

    def _value(self, rng: SeededRandom, grams: int) -> int:
        """An item's value in thousandths: 1 to 100, ten a kg give or take 5, or its weight."""
        if self.values == "unrelated":
            return 1000 * rng.between(1, 100)
        return 1000 * (grams // 100 + rng.between(-5, 5)) if self.values == "close" else grams


def families() -> list[Family]:
    """Every size, with every kind of value and of pack."""
    specs = product(SIZES, ("unrelated", "close", "equal"), ("roomy", "tight"))
    return [Family(*size, values, room) for size, values, room in specs]


def make_level(items: list[tuple[int, int]], rooms: list[int], required: int = 0) -> Level:
    """A level from grams and thousandths of value, with its first few items required."""
    return Level(
        tuple(Traveller(f"Pack {n}", Decimal(room) / 1000) for n, room in enumerate(rooms, 1)),
        tuple(
            Treasure(f"Item {n}", Decimal(weight) / 1000, Decimal(value) / 1000, n <= required)
            for n, (weight, value) in enumerate(items, 1)
        ),
    )


def small_level(number: int) -> Level:
    """Up to 9 items and 3 packs, with ties, zeros and required items."""
    rng = SeededRandom(f"small {number}")
    top, step = rng.pick(((6, 1000), (40, 100), (5000, 1)))
    grams = [step * rng.between(0, top) for _ in range(rng.between(1, 9))]
    spread = rng.pick((0, 3, 50))
    items = [(weight, max(0, weight + 100 * rng.between(-spread, spread))) for weight in grams]
    rooms = [step * rng.between(1, 2 * top) for _ in range(rng.between(1, 3))]
    return make_level(items, rooms, rng.pick((0, 0, 1, 3)))


def brute_force(level: Level) -> Decimal | None:
    """The best value, by trying every place for every item; None if the required do not fit."""
    best = {tuple(traveller.capacity for traveller in level.travellers): Decimal(0)}
    for item in level.items:
        after = {} if item.required else dict(best)
        for rooms, value in best.items():
            for pack, room in enumerate(rooms):
                if item.weight <= room:
                    less = (*rooms[:pack], room - item.weight, *rooms[pack + 1 :])
                    after[less] = max(after.get(less, value), value + item.value)
        best = after
    return max(best.values(), default=None)


def twisted_level(number: int, items: int) -> Level:
    """A level with any twists: one to four packs, for a third of the weight up to nearly all.

    Weights are in kg, tenths or grams, and values unrelated to them, close or in proportion.
    """
    rng = SeededRandom(f"twisted {number} {items}")
    step, kind = rng.pick((1000, 100, 1)), rng.pick(("unrelated", "close", "equal"))
    grams = [step * rng.between(1000 // step, 10_000 // step) for _ in range(items)]
    values = {
        "unrelated": [1000 * rng.between(1, 100) for _ in grams],
        "close": [1000 * (weight // 100 + rng.between(-5, 5)) for weight in grams],
        "equal": [10 * weight for weight in grams],
    }[kind]
    packs = rng.between(1, 4)
    share = sum(grams) * rng.between(33, 95) // (100 * packs)
    rooms = [share * rng.between(70, 130) // 100 // step * step + step for _ in range(packs)]
    plain = make_level([*zip(grams, values, strict=True)], rooms, rng.pick((0, 0, 0, 1, 2)))
    sets, doubling, apart = rng.pick([*product((False, True), repeat=3)][1:])
    groups = [ItemSet(name, Decimal(5 * rng.between(2, 10))) for name in "ABC" if sets]
    groups = (
        groups[: rng.between(1, 3)] + [ApartGroup(n) for n in "DE" if apart][: rng.between(1, 2)]
    )
    twists = []
    for group in rng.shuffled(groups):
        if len(twists) + (size := rng.between(2, 3 + isinstance(group, ApartGroup))) <= items:
            twists += [group] * size
    twists = rng.shuffled(twists + [None] * (items - len(twists)))
    doubles = [doubling and (not n or rng.chance(0.4)) for n in range(packs)]
    return Level(
        tuple(
            one._replace(doubles=rng.pick(RARITIES) if does else "")
            for one, does in zip(plain.travellers, doubles, strict=True)
        ),
        tuple(item._replace(twist=twist) for item, twist in zip(plain.items, twists, strict=True)),
    )


def load_value(level: Level, pack: int, load: list[int]) -> Decimal | None:
    """What some items are worth in a pack, or None if it refuses them: the rules, said again."""
    traveller, things = level.travellers[pack], [level.items[item] for item in load]
    if sum(thing.weight for thing in things) > traveller.capacity:
        return None
    value = Decimal(0)
    for thing in things:
        rarity = "Common" if thing.value < 50 else "Rare" if thing.value < 80 else "Legendary"
        value += thing.value * (2 if rarity == traveller.doubles else 1)
    for twist, count in Counter(thing.twist for thing in things).items():
        if isinstance(twist, ApartGroup) and count > 1:
            return None
        if isinstance(twist, ItemSet) and count == sum(i.twist == twist for i in level.items):
            value += twist.bonus
    return value


def exhaust(level: Level) -> Decimal | None:
    """The best value with twists: list each pack's legal loads, and combine them in every way."""
    best, count = {0: Decimal(0)}, len(level.items)
    for pack in range(len(level.travellers)):
        loads = [load_value(level, pack, ascending(load)) for load in range(2**count)]
        legal, after = [(n, value) for n, value in enumerate(loads) if value is not None], {}
        for used, so_far in best.items():
            for load, value in legal:
                if not load & used and after.get(load | used, -1) < so_far + value:
                    after[load | used] = so_far + value
        best = after
    required = bitset(n for n, item in enumerate(level.items) if item.required)
    return max((value for used, value in best.items() if not required & ~used), default=None)


def awkward_levels() -> dict[str, Level]:
    """Levels at the limits (200 items, 6 packs, 1,000 kg to the gram), each hard in its own way."""
    rng = SeededRandom("awkward")
    rooms = [rng.between(990_000, 1_000_000) for _ in range(6)]
    light = [rng.between(1000, 120_000) for _ in range(200)]
    heavy = [rng.between(200_000, 600_000) for _ in range(200)]
    alike = [rng.between(29_000, 30_400) for _ in range(200)]
    snug = [sum(alike[pack:198:6]) for pack in range(6)]
    return {
        "values to 10^9": make_level([(w, w * 8_000_000 + rng.below(10**9)) for w in light], rooms),
        "value is weight plus 10": make_level([(w, w + 10_000) for w in light], rooms),
        "heavy, value is weight": make_level([(w, w) for w in heavy], rooms),
        "all of a weight": make_level([(w + 1000, w + rng.below(99)) for w in alike], rooms),
        "198 required, no gram to spare": make_level([(w, w) for w in alike], snug, 198),
    }


def muddle(game: BackpackGame, seed: int) -> BackpackGame:
    """Put random items into random packs, as far as they fit."""
    rng = SeededRandom(seed)
    for item in rng.shuffled(range(len(game.items))):
        pack = rng.below(len(game.level.travellers))
        if rng.chance(0.8) and not game.objection(Put(item, pack)):
            game.apply(Put(item, pack))
    return game
