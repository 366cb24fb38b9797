"""One row of the table of games: what a game is called, and how its parts are loaded."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from models.difficulty import Difficulty
from models.files.recognition import FileKind
from models.play.campaign import CampaignSpec
from models.play.daily import Daily
from models.play.game import Game

if TYPE_CHECKING:  # The command line reads the table, and must not load Qt.
    from PyQt5.QtGui import QPainter

    from controllers.services import Services

ControllerT = TypeVar("ControllerT")


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(Generic[ControllerT]):
    """A game. Its functions import its modules, so nothing of it is loaded until it is needed."""

    name: str
    """Its command, and its key in the store."""
    title: str
    tagline: str
    score_label: str
    """What the statistics chart."""
    series_title: Callable[[str], str] = str
    """What the window calls a line of that chart, from the key that results are stored under."""
    score_in_words: Callable[[float, str], str] = "{:g}".format
    """A score and its series, as they stand after "Best:"."""
    entrances: tuple[tuple[str, str], ...]
    """More ways in, for the home card: a key for the controller's ``enter``, and the words."""
    command_entrance: str = ""
    """The one that its bare command takes, if not that of Play."""
    invitation: str = ""
    """What the home card says of a first game, unless that is the campaign's first level."""
    campaign: CampaignSpec | None = None
    files: FileKind
    load_game: Callable[[], type[Game[Any]]]
    generate: Callable[[Difficulty, int | str], str]
    """Makes a level, in its clean form, from a seed."""
    generate_twisted: Callable[[Difficulty, int | str], str] | None = None
    """The same with twists, for a game that has them."""
    offer_program: Callable[[ControllerT, Path], None] | None = None
    """For a game that has bots: asks the player what is to be done with a Python file."""
    paint_cover: "Callable[[QPainter], None]"
    build_controller: "Callable[[GameSpec[Any], Services], ControllerT]"

    @property
    def has_twists(self) -> bool:
        """Whether it has twisted levels, and with them a daily challenge."""
        return self.generate_twisted is not None

    def daily_level(self, daily: Daily) -> str:
        """A day's level, in its clean form. It must stay the same for ever."""
        generate = (
            self.generate_twisted if daily.challenge and self.generate_twisted else self.generate
        )
        return generate(daily.difficulty, daily.id)
