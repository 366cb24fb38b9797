"""What the ? page says."""

from views.pages.help import HelpText

HELP_TEXT = HelpText(
    goal="Hide 17 ship spots, then find the enemy's 17 before yours are found.",
    rules=(
        (
            "checkbox-blank-badge-outline",
            "Classic: click any 17 cells of your sea. The computer fires at random.",
        ),
        (
            "ferry",
            "Fleet: place ships of 5, 4, 3, 3 and 2. Left click lays one downward, right click "
            "to the right. Rearrange lets you drag and turn them. Beside the boards, "
            "choose an opponent, or a friend at this computer.",
        ),
        (
            "crosshairs",
            "Fire at a cell in enemy waters. A cross is a hit and a ring is a miss. "
            "In Fleet, a sinking shot tells the ship's length. Shots cannot be undone.",
        ),
        ("lightbulb-outline", "Hint shows the chance of a ship in every cell. The best is filled."),
        (
            "magnify",
            "Afterwards, Review sets each shot beside the best one, and measures your luck.",
        ),
    ),
    keys=(
        ("Arrows", "Move the cursor"),
        ("Space, Enter", "Place, pick up or fire"),
        ("R", "Turn the ship"),
        ("S, E", "Random fleet, rearrange"),
    ),
)
