"""Write the layouts that come with Battleship: five of each difficulty, easiest first.

Run it as ``python -m scripts.battleship_layouts``.
"""

from pathlib import Path

from models.battleship.generator import generate
from models.battleship.level_file import write
from models.difficulty import Difficulty

FOLDER = Path(__file__).parent.parent / "assets" / "battleship"
EACH = 5


def main() -> None:
    """Write every file."""
    FOLDER.mkdir(exist_ok=True)
    levels = [difficulty for difficulty in Difficulty for _ in range(EACH)]
    for number, difficulty in enumerate(levels):
        text = write(generate(difficulty, f"layout {number}"))
        (FOLDER / f"battleship_{number}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
