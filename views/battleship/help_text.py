"""What the ? page says."""

from views.pages.help import HelpText

HELP_TEXT = HelpText(
    goal="Hide your ships, then find the enemy's before yours are found.",
    rules=(
        (
            "checkbox-blank-badge-outline",
            "Classic: click or drag over any 17 cells of your sea. The computer fires at random.",
        ),
        (
            "ferry",
            "Fleet: left click lays a ship downward, right click to the right. Rearrange lets "
            "you drag and turn them. Beside the boards, choose the rules and a rival, or a friend.",
        ),
        (
            "crosshairs",
            "Fire at a cell in enemy waters. A cross is a hit and a ring is a miss. In Fleet, a "
            "sinking shot tells the ship's length. In Salvo, choose all your shots, then Fire.",
        ),
        ("lightbulb-outline", "Hint shows the chance of a ship in every cell. The best is gold."),
        ("magnify", "Afterwards, Review grades each shot, and lets you try again at each mistake."),
    ),
    keys=(
        ("Arrows", "Move the cursor"),
        ("Space, Enter", "Place, pick up or fire"),
        ("R", "Turn the ship"),
        ("S, E", "Random fleet, rearrange"),
        ("F", "Fire a salvo"),
        ("N, S", "Next mistake, show me"),
    ),
)
