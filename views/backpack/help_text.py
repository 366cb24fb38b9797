"""The rules and keys, for the help page."""

from views.pages.help import HelpText

HELP_TEXT = HelpText(
    "Share the treasure among the travellers, and carry off the most value.",
    (
        (
            "ruler",
            "A block is as long as its weight, and a bag as long as its capacity. "
            "Drag a block to a bag, or click one and then the other.",
        ),
        ("swap-horizontal", "If it does not fit, drop it on a packed block to swap the two."),
        ("link-variant", "A set earns its bonus when all its items are in one pack."),
        ("numeric-2-circle", "Some travellers count one rarity double, but never a set's bonus."),
        ("fire", "Things that are kept apart never share a pack. A pinned item must come."),
        (
            "star",
            "The best value earns three stars, 97% of it two, and 80% one. "
            "With less the journey is lost, but you can go back to the packs.",
        ),
        (
            "lightbulb-outline",
            "A hint gives a reason, and then the step. After a hint or a review, "
            "two stars are the most until you start again.",
        ),
    ),
    (
        ("Arrows, Space", "Choose, pick up, put down"),
        ("1 to 6", "Put in that pack"),
        ("X", "Swap with a block"),
        ("Delete, 0", "Take out"),
        ("S, F", "Sort, filter by rarity"),
        ("G", "Set off"),
    ),
)
