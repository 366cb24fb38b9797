"""The rules and keys, for the help page."""

from views.pages.help import HelpText

HELP_TEXT = HelpText(
    "Share the treasure among the travellers, and carry off the most value.",
    (
        ("hand-back-right", "Drag an item to a pack, or click the item and then the pack."),
        (
            "weight-kilogram",
            "No pack takes more than its capacity. "
            "Hold an item, and each gauge shows whether it fits.",
        ),
        ("close", "The cross on a card takes it out. Items also move straight from pack to pack."),
        ("pin", "A pinned item is required: the party cannot set off without it."),
        (
            "star",
            "Set off for three stars with the best value there is, two within 3% of it, "
            "and one otherwise. Undo to try for more.",
        ),
        (
            "lightbulb-outline",
            "A hint shows one step toward a best packing, and Review shows all of it. "
            "After either, two stars are the most until you start again.",
        ),
    ),
    (
        ("Arrows, Space", "Choose, pick up, put down"),
        ("1 to 6", "Put in that pack"),
        ("Delete, 0", "Take out"),
        ("S, F", "Sort, filter by rarity"),
        ("G", "Set off"),
    ),
)
