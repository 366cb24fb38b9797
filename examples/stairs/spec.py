"""The game's row, as it would stand in app/games.py."""

from pathlib import Path

from PyQt5.QtCore import QRectF

from controllers.game_spec import GameRules, GameSpec
from examples.stairs import level_file
from examples.stairs.controller import StairsController
from examples.stairs.game import StairsGame
from examples.stairs.page import draw_stairs
from models.difficulty import Difficulty
from models.files.recognition import FileKind
from models.play.campaign import CampaignSpec
from models.play.daily import DailyKind, DailySeries, Schedule
from models.seeded_random import SeededRandom
from models.words import tr_noop


def generate(difficulty: Difficulty, seed: int | str) -> int:
    """The same height for the same seed, everywhere."""
    return SeededRandom(seed).between(4, 6) + 10 * (difficulty is Difficulty.HARD)


STAIRS = GameSpec(
    name="stairs",
    title=tr_noop("Stairs"),
    tagline=tr_noop("Three at a time."),
    score_label=tr_noop("Moves"),
    entrances=(("levels", tr_noop("Levels")),),
    campaign=CampaignSpec(
        Path(__file__).parent / "levels",
        tr_noop("Flight {number} · {name}"),
    ),
    dailies=Schedule(DailySeries("stairs", DailyKind.PLAIN)),
    files=FileKind(tr_noop("a Stairs height"), ".txt", lambda: level_file),
    load_rules=lambda: GameRules(StairsGame, {"plain": generate}),
    paint_cover=lambda painter: draw_stairs(painter, QRectF(0, 0, 280, 200)),
    build_controller=StairsController,
)
