"""The one table that lists the games.

Each game's modules are imported inside its functions here. So a game loads only when it is opened,
and yet an editor, mypy and the import check can all see how it is plugged in.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from assets import asset_folder
from controllers.game_spec import GameSpec
from models.difficulty import Difficulty
from models.files.recognition import FileKind, LevelFile
from models.play.campaign import CampaignSpec
from models.play.game import Game

if TYPE_CHECKING:
    from PyQt5.QtGui import QPainter

    from controllers.backpack.controller import BackpackController
    from controllers.battleship.controller import BattleshipController
    from controllers.rush.controller import RushController
    from controllers.services import Services


def _battleship_file() -> LevelFile[Any]:
    from models.battleship import level_file

    return level_file


def _battleship_game() -> type[Game[Any]]:
    from models.battleship.game import BattleshipGame

    return BattleshipGame


def _battleship_level(difficulty: Difficulty, seed: int | str) -> str:
    from models.battleship import generator, level_file

    return level_file.write(generator.generate(difficulty, seed))


def _battleship_series(series: str) -> str:
    from models.battleship.players.record import series_title

    return series_title(series)


def _battleship_cover(painter: QPainter) -> None:
    from views.battleship.cover import paint_cover

    paint_cover(painter)


def _battleship_controller(spec: GameSpec[Any], services: Services) -> BattleshipController:
    from controllers.battleship.controller import BattleshipController

    return BattleshipController(spec, services)


BATTLESHIP: GameSpec[BattleshipController] = GameSpec(
    name="battleship",
    title="Battleship",
    tagline="Hide a fleet. Find theirs first.",
    score_label="Shots to win",
    score_in_words="{:g} shots ({})".format,
    series_title=_battleship_series,
    entrances=(("classic", "Classic"), ("fleet", "Fleet"), ("network", "Network")),
    command_entrance="classic",
    invitation="Classic or Fleet?",
    files=FileKind("a Battleship layout", ".txt", _battleship_file),
    load_game=_battleship_game,
    generate=_battleship_level,
    offer_program=lambda game, file: game.setup.bots.offer(file),
    paint_cover=_battleship_cover,
    build_controller=_battleship_controller,
)


def _rush_file() -> LevelFile[Any]:
    from models.rush import level_file

    return level_file


def _rush_game() -> type[Game[Any]]:
    from models.rush.game import RushGame

    return RushGame


def _rush_level(difficulty: Difficulty, seed: int | str) -> str:
    from models.rush import generator, level_file

    return level_file.write(generator.generate(difficulty, seed))


def _twisted_rush_level(difficulty: Difficulty, seed: int | str) -> str:
    from models.rush import level_file
    from models.rush.generator import twisted

    return level_file.write(twisted.generate(difficulty, seed))


def _over_par(score: float, mode: str) -> str:
    """For example ``2 over par in Plan``. In Explore a player can be under it."""
    if score < 0:
        return f"{-score:g} under par in {mode}"
    return f"{score:g} over par in {mode}" if score else f"on par in {mode}"


def _rush_cover(painter: QPainter) -> None:
    from views.rush.cover import paint_cover

    paint_cover(painter)


def _rush_controller(spec: GameSpec[Any], services: Services) -> RushController:
    from controllers.rush.controller import RushController

    return RushController(spec, services)


RUSH = GameSpec(
    name="rush",
    title="Rush",
    tagline="Four things, one exam, no time to lose.",
    score_label="Actions over par",
    score_in_words=_over_par,
    entrances=(("levels", "Levels"), ("editor", "Editor")),
    campaign=CampaignSpec(
        asset_folder("rush"), "Morning {number} · {name}", "{won} of {levels} mornings · {stars}"
    ),
    files=FileKind("a Rush map", ".txt", _rush_file),
    load_game=_rush_game,
    generate=_rush_level,
    generate_twisted=_twisted_rush_level,
    paint_cover=_rush_cover,
    build_controller=_rush_controller,
)


def _backpack_file() -> LevelFile[Any]:
    from models.backpack import level_file

    return level_file


def _backpack_game() -> type[Game[Any]]:
    from models.backpack.game import BackpackGame

    return BackpackGame


def _backpack_level(difficulty: Difficulty, seed: int | str) -> str:
    from models.backpack import generator, level_file

    return level_file.write(generator.generate(difficulty, seed))


def _twisted_backpack_level(difficulty: Difficulty, seed: int | str) -> str:
    from models.backpack import level_file, twisted_generator

    return level_file.write(twisted_generator.generate(difficulty, seed))


def _short_of_best(score: float, _series: str) -> str:
    """For example ``1.5% short``."""
    return f"{max(round(score, 1), 0.1):g}% short" if score else "a perfect packing"


def _backpack_cover(painter: QPainter) -> None:
    from views.backpack.cover import paint_cover

    paint_cover(painter)


def _backpack_controller(spec: GameSpec[Any], services: Services) -> BackpackController:
    from controllers.backpack.controller import BackpackController

    return BackpackController(spec, services)


BACKPACK = GameSpec(
    name="backpack",
    title="Backpack",
    tagline="Carry the most treasure.",
    score_label="Per cent short of the best",
    score_in_words=_short_of_best,
    invitation="First outing",
    entrances=(("levels", "Levels"), ("editor", "Editor")),
    campaign=CampaignSpec(
        asset_folder("backpack"),
        "Journey {number} · {name}",
        "{won} of {levels} journeys · {stars}",
    ),
    files=FileKind("a Backpack item list", ".csv", _backpack_file),
    load_game=_backpack_game,
    generate=_backpack_level,
    generate_twisted=_twisted_backpack_level,
    paint_cover=_backpack_cover,
    build_controller=_backpack_controller,
)

GAMES: tuple[GameSpec[Any], ...] = (BATTLESHIP, RUSH, BACKPACK)
