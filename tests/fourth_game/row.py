"""The game's row, as it would stand in app/games.py."""

from PyQt5.QtCore import QRectF

from controllers.game_spec import GameSpec
from models.difficulty import Difficulty
from models.files.recognition import FileKind
from models.seeded_random import SeededRandom
from tests.fourth_game import level_file
from tests.fourth_game.controller import StairsController
from tests.fourth_game.game import StairsGame
from views.look.icons import draw_icon
from views.look.theme import theme


def generate(difficulty, seed):
    return level_file.write(SeededRandom(seed).between(4, 6) + 10 * (difficulty is Difficulty.HARD))


STAIRS = GameSpec(
    name="stairs",
    title="Stairs",
    tagline="Three at a time.",
    score_label="Climbs",
    entrances=(("tall", "Tall"),),
    invitation="Short or tall?",
    files=FileKind("a Stairs height", ".txt", lambda: level_file),
    load_game=lambda: StairsGame,
    generate=generate,
    paint_cover=lambda painter: draw_icon(painter, "stairs", QRectF(0, 0, 280, 200), theme().ink),
    build_controller=StairsController,
)
