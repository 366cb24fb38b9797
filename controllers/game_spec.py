"""One row of the table of games: what a game is called, and how its parts are loaded."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from models.difficulty import Difficulty
from models.files.recognition import FileKind
from models.named_tuple import NamedTuple
from models.play.campaign import CampaignSpec
from models.play.daily import Schedule
from models.play.game import Game
from models.words import tr

if TYPE_CHECKING:  # The command line reads the table, and must not load Qt.
    from PyQt5.QtGui import QPainter

    from controllers.puzzle.pictures import Pictures
    from controllers.services import Services
    from models.classroom.solvers import Assignment

ControllerT = TypeVar("ControllerT")


class GameRules(NamedTuple):
    """A game's models."""

    game: type[Game[Any]]
    generators: Mapping[str, Callable[[Difficulty, int | str], Any]]
    """What makes a level from a seed, by its variety: ``plain``, and perhaps ``twists``, say."""
    score_in_words: Callable[[float, str], str] = "{:g}".format
    """A best score and its series, as History tells of them."""
    series_title: Callable[[str], str] = tr
    """What a line of History's chart is called, from the key that results are stored under."""


class GameSpec(NamedTuple, Generic[ControllerT]):
    """A game. Its words go through ``tr`` when shown, and its functions import its modules."""

    name: str
    """Its command, and its key in the store."""
    title: str
    score_label: str
    """What the statistics chart."""
    dailies: Schedule
    files: FileKind
    load_rules: Callable[[], GameRules]
    build_controller: "Callable[[GameSpec[Any], Services], ControllerT]"
    paint_cover: "Callable[[QPainter], None] | None" = None
    """A game without a cover has no card. It is an entrance, by its name, on another's."""
    tagline: str = ""
    entrances: tuple[tuple[str, str], ...] = ()
    """Buttons on its home card: a key for the controller's ``enter``, and the words."""
    menu_entrances: tuple[tuple[str, str], ...] = ()
    """The same, for the card's menu."""
    command_entrance: str = ""
    """The one that its bare command takes, if not that of Play."""
    campaign: CampaignSpec | None = None
    address_marks: tuple[str, ...] = ()
    """What marks a web address that has a level in it. It is read as a file is, never fetched."""
    offer_program: Callable[[ControllerT, Path], None] | None = None
    """For a game that has bots: asks the player what is to be done with a Python file."""
    load_assignment: "Callable[[], Assignment] | None" = None
    """For a puzzle that students write solvers for."""
    load_pictures: "Callable[[], Pictures] | None" = None
    """For the same: how it is drawn beside a solver's answer, and on paper."""

    def is_address(self, text: str) -> bool:
        """Whether a command's argument, or what was pasted, is the address of a level."""
        return any(mark in text for mark in self.address_marks)

    @property
    def assignment(self) -> "Assignment":
        """What solvers are given and judged by, in a puzzle that has them."""
        assert self.load_assignment is not None
        return self.load_assignment()

    @property
    def pictures(self) -> "Pictures":
        """How such a puzzle is drawn away from its page."""
        assert self.load_pictures is not None
        return self.load_pictures()

    def load_game(self) -> type[Game[Any]]:
        """The class that applies its moves."""
        return self.load_rules().game

    def generate(self, difficulty: Difficulty, seed: int | str, variety: str = "plain") -> str:
        """A level in its clean form. The same seed must give the same one for ever."""
        return self.files.load().write(self.load_rules().generators[variety](difficulty, seed))
