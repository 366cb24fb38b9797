"""The same small steps in each game, for tests of what the games share."""

from pathlib import Path

INPUTS = Path(__file__).parent.parent / "fixtures" / "inputs"
CLEAN = {
    "battleship": INPUTS / "battleship" / "clean.txt",
    "rush": INPUTS / "rush" / "clean.txt",
    "backpack": INPUTS / "backpack" / "clean.csv",
}
NAMES = list(CLEAN)

_SPOTS = [
    f"guess_{row}_{col}"
    for row, line in enumerate(CLEAN["battleship"].read_text().split())
    for col, mark in enumerate(line.split(","))
    if mark == "1"
]
OPENING = {
    "battleship": ["random", *_SPOTS[:2]],
    "rush": ["take_pencil", "go_R", "take_eraser"],
    "backpack": ["item_3", "pack_0", "item_4", "pack_1", "item_1", "pack_1"],
}
ENDING = {
    "battleship": _SPOTS[2:],
    "rush": ["go_L", "go_D", "take_paper", "go_D", "take_cheatsheet", "go_U", "go_R"],
    "backpack": ["item_5", "pack_0", "set_off"],
}


def begin(player, game, file=None):
    """Open the game's clean file and make three moves."""
    player.open(file or CLEAN[game])
    player.click(*OPENING[game])


def win(player, game):
    """Play the clean file through, as well as it can be played."""
    begin(player, game)
    player.click(*ENDING[game])
