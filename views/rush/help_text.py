"""What the ? page says about Rush."""

from views.pages.help import HelpText

HELP_TEXT = HelpText(
    goal="Reach CSE231 with the pencil, eraser, paper and cheatsheet, and nothing else.",
    rules=(
        (
            "shoe-print",
            "Walk with the arrows, or click a room. Click an item to pick it up or drop it.",
        ),
        ("bag-personal", "The backpack holds six things. A seventh is lost for good."),
        ("arrow-right-bold", "A door with an arrowhead goes one way only."),
        (
            "lock",
            "A lock shows its key, and opens while you carry it. "
            "If it is drawn against a room, it stops you only on the way out of that room.",
        ),
        (
            "star",
            "Each move, pick-up and drop is one action. Par earns three stars, and within a "
            "quarter of it two. After a hint, two is the most.",
        ),
        ("clock-outline", "Only actions move the clock, and it never ends the game."),
        (
            "weather-fog",
            "In Explore you see only the rooms you have entered. The target is what a careful "
            "explorer would need, and undone actions count.",
        ),
    ),
    keys=(
        ("Arrows", "Walk"),
        ("1 to 9, P", "Pick up by number, or any"),
        ("Q W E R T Y, D", "Drop that slot, or an extra"),
        ("+, −, 0", "Zoom, whole map"),
        ("Shift+arrows", "Pan the map"),
        ("U", "Undo out of a dead end"),
    ),
)
