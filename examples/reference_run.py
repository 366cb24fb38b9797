"""Five items and two backpacks. Run it with ``python examples/reference_run.py``."""

from backpack import Backpack
from item import Item


def main() -> None:
    """Pack the items, then print both weights and the big pack's legendary items."""
    big = Backpack(20.0)
    small = Backpack(3.0)
    sword = Item("Iron Sword", 5.5, 60)

    big.add(sword)
    small.add(Item("Health Potion", 0.5, 10))
    small.add(sword)
    big.add(Item("Golden Idol", 12.0, 95))
    big.add(Item("Book of Spells", 1.5, 90))
    small.add(Item("Precious Gem", 1.4, 99))

    print("Small pack weight:", small.total_weight())
    print("Big pack weight:", big.total_weight())
    print("Big pack legendary items:")
    for item in big.get_by_rarity("Legendary"):
        print(item)


if __name__ == "__main__":
    main()
