"""The one table that lists the games.

Each game's modules are imported inside its functions here. So a game loads only when it is opened,
and yet an editor, mypy and the import check can all see how it is plugged in. The home screen
needs only the covers, and opening a file only the readers.
"""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from assets import asset_folder
from controllers.game_spec import GameRules, GameSpec
from models.files.recognition import FileKind, LevelFile
from models.play.campaign import CampaignSpec
from models.play.daily import DailyKind, DailySeries, Schedule
from models.words import tr_noop

if TYPE_CHECKING:
    from PyQt5.QtGui import QPainter

    from controllers.backpack.controller import BackpackController
    from controllers.battleship.controller import BattleshipController
    from controllers.battleship.solitaire.controller import SolitaireController
    from controllers.puzzle.pictures import Pictures
    from controllers.rush.controller import RushController
    from controllers.services import Services
    from models.classroom.solvers import Assignment

_LEVELS = ("levels", tr_noop("Levels"))
_EDITOR = ("editor", tr_noop("Editor"))
_BATTLESHIP_DAILIES = Schedule(
    DailySeries("battleship", DailyKind.PLAIN),
    DailySeries("solitaire", DailyKind.SOLITAIRE, since=date(2027, 1, 4)),
)


def _battleship_file() -> LevelFile[Any]:
    from models.battleship import level_file

    return level_file


def _battleship_rules() -> GameRules:
    from models.battleship import generator
    from models.battleship.game import BattleshipGame
    from models.battleship.players import record

    generators = {"plain": generator.generate}
    return GameRules(BattleshipGame, generators, record.score_in_words, record.series_title)


def _battleship_cover(painter: QPainter) -> None:
    from views.battleship.cover import paint_cover

    paint_cover(painter)


def _battleship_controller(spec: GameSpec[Any], services: Services) -> BattleshipController:
    from controllers.battleship.controller import BattleshipController

    return BattleshipController(spec, services)


BATTLESHIP: GameSpec[BattleshipController] = GameSpec(
    name="battleship",
    title=tr_noop("Battleship"),
    tagline=tr_noop("Hide a fleet. Find theirs first."),
    score_label=tr_noop("Shots to win"),
    entrances=(("fleet", tr_noop("Fleet battle")), ("solitaire", tr_noop("Solitaire puzzle"))),
    menu_entrances=(
        ("classic", tr_noop("New Classic game")),
        ("network", tr_noop("Play over the network…")),
    ),
    command_entrance="classic",
    dailies=_BATTLESHIP_DAILIES,
    files=FileKind(tr_noop("a Battleship layout"), ".txt", _battleship_file),
    load_rules=_battleship_rules,
    offer_program=lambda game, file: game.setup.bots.offer(file),
    paint_cover=_battleship_cover,
    build_controller=_battleship_controller,
)


def _rush_file() -> LevelFile[Any]:
    from models.rush import level_file

    return level_file


def _rush_rules() -> GameRules:
    from models.rush import generator
    from models.rush.game import RushGame
    from models.rush.generator import twisted
    from models.rush.rules import wording

    generators = {"plain": generator.generate, "twists": twisted.generate}
    return GameRules(RushGame, generators, wording.score_in_words, wording.series_title)


def _rush_pictures() -> Pictures:
    from controllers.rush.pictures import PICTURES

    return PICTURES


def _rush_assignment() -> Assignment:
    from models.rush.marking.assignment import ASSIGNMENT

    return ASSIGNMENT


def _rush_cover(painter: QPainter) -> None:
    from views.rush.cover import paint_cover

    paint_cover(painter)


def _rush_controller(spec: GameSpec[Any], services: Services) -> RushController:
    from controllers.rush.controller import RushController

    return RushController(spec, services)


RUSH = GameSpec(
    name="rush",
    title=tr_noop("Rush"),
    tagline=tr_noop("Four things, one exam, no time to lose."),
    score_label=tr_noop("Extra actions"),
    entrances=(_LEVELS,),
    menu_entrances=(_EDITOR,),
    campaign=CampaignSpec(asset_folder("rush"), tr_noop("Morning {number} · {name}")),
    dailies=Schedule(DailySeries("rush", DailyKind.CHALLENGE, "twists")),
    files=FileKind(tr_noop("a Rush map"), ".txt", _rush_file),
    load_rules=_rush_rules,
    load_assignment=_rush_assignment,
    load_pictures=_rush_pictures,
    paint_cover=_rush_cover,
    build_controller=_rush_controller,
)


def _backpack_file() -> LevelFile[Any]:
    from models.backpack import level_file

    return level_file


def _backpack_rules() -> GameRules:
    from models.backpack import generator, shape_generator, twisted_generator
    from models.backpack.game import BackpackGame
    from models.backpack.rules import wording

    generators = {
        "plain": generator.generate,
        "twists": twisted_generator.generate,
        "shapes": shape_generator.generate,
    }
    return GameRules(BackpackGame, generators, wording.score_in_words)


def _backpack_pictures() -> Pictures:
    from controllers.backpack.pictures import PICTURES

    return PICTURES


def _backpack_assignment() -> Assignment:
    from models.backpack.assignment import ASSIGNMENT

    return ASSIGNMENT


def _backpack_cover(painter: QPainter) -> None:
    from views.backpack.cover import paint_cover

    paint_cover(painter)


def _backpack_controller(spec: GameSpec[Any], services: Services) -> BackpackController:
    from controllers.backpack.controller import BackpackController

    return BackpackController(spec, services)


BACKPACK = GameSpec(
    name="backpack",
    title=tr_noop("Backpack"),
    tagline=tr_noop("Carry the most treasure."),
    score_label=tr_noop("Per cent below the best"),
    entrances=(_LEVELS,),
    menu_entrances=(_EDITOR,),
    campaign=CampaignSpec(asset_folder("backpack"), tr_noop("Journey {number} · {name}")),
    dailies=Schedule(
        DailySeries("backpack", DailyKind.CHALLENGE, "twists"),
        DailySeries("backpack", DailyKind.SHAPES, "shapes", since=date(2027, 1, 4)),
    ),
    files=FileKind(tr_noop("a Backpack item list"), ".csv", _backpack_file),
    load_rules=_backpack_rules,
    load_assignment=_backpack_assignment,
    load_pictures=_backpack_pictures,
    paint_cover=_backpack_cover,
    build_controller=_backpack_controller,
)


def _solitaire_file() -> LevelFile[Any]:
    from models.battleship.solitaire import level_file

    return level_file


def _solitaire_rules() -> GameRules:
    from models.battleship.solitaire import generator, wording
    from models.battleship.solitaire.game import SolitaireGame
    from models.battleship.solitaire.rules import puzzle

    sizes = {str(size): partial(generator.generate, size=size) for size in puzzle.FLEETS}
    return GameRules(SolitaireGame, {"plain": generator.generate, **sizes}, wording.score_in_words)


def _solitaire_pictures() -> Pictures:
    from controllers.battleship.solitaire.pictures import PICTURES

    return PICTURES


def _solitaire_assignment() -> Assignment:
    from models.battleship.solitaire.assignment import ASSIGNMENT

    return ASSIGNMENT


def _solitaire_controller(spec: GameSpec[Any], services: Services) -> SolitaireController:
    from controllers.battleship.solitaire.controller import SolitaireController

    return SolitaireController(spec, services)


SOLITAIRE = GameSpec(
    name="solitaire",
    title=tr_noop("Solitaire"),
    score_label=tr_noop("Wrong marks"),
    campaign=CampaignSpec(asset_folder("solitaire"), tr_noop("Chart {number} · {name}")),
    dailies=_BATTLESHIP_DAILIES,
    files=FileKind(tr_noop("a Solitaire puzzle"), ".txt", _solitaire_file, wins_ties=True),
    address_marks=("puzz.link/", "?battleship"),
    load_rules=_solitaire_rules,
    load_assignment=_solitaire_assignment,
    load_pictures=_solitaire_pictures,
    build_controller=_solitaire_controller,
)

GAMES: tuple[GameSpec[Any], ...] = (BATTLESHIP, RUSH, BACKPACK, SOLITAIRE)
