"""What the puzzles share on top of any game: a campaign, a generator, a target and an editor."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.editor import EditorController
from controllers.game import GameController, PageT
from controllers.game_spec import GameSpec
from controllers.new_twists import NewTwists
from controllers.pages.level_lists import LevelLists
from controllers.pages.levels import unfinished
from controllers.services import Services
from controllers.targets import Targets
from models.cancel import CancelCheck
from models.difficulty import Difficulty
from models.play.campaign import CampaignLevel, LevelList
from models.play.daily import Daily
from models.play.play import MOST_STARS, GameT, Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Start, Target
from models.seeded_random import new_seed
from models.store.settings import TWISTS
from models.store.store import UnreadableGame
from views.pages.help import HelpText
from views.pages.level_picker import CampaignPicker
from views.widgets.picture import Drawing

PuzzleOptionsT = TypeVar("PuzzleOptionsT", bound=PuzzleOptions)

_LONGEST_PICTURED = 50_000
"""In characters of a level's file."""


class PuzzleController(GameController[GameT, PuzzleOptionsT, PageT]):
    """A game with levels, each of which has a best answer."""

    def __init__(
        self,
        spec: GameSpec[Any],
        services: Services,
        page: PageT,
        game_class: type[GameT],
        help_text: HelpText,
    ) -> None:
        super().__init__(spec, services, page, game_class, help_text)
        self.lists = LevelLists(
            spec, services, self._build_picker, self._picture_of, self._play_level
        )
        self.campaign = self.lists.campaign
        self.targets = Targets(services, self.find_target)
        self._new_twists = NewTwists(page.explainer, spec.name, services.store, help_text.twists)
        page.entered.connect(self._seek_target)
        page.entered.connect(lambda: self._new_twists.explain(self.twists_in_play()))
        page.offer_levels()
        self.edit_line = page.more.offer("Edit this level", "edit_level", self.edit_level)

    def find_target(self, start: Start[PuzzleOptionsT], checkpoint: CancelCheck) -> Target:
        """Solve a level. This runs off the UI thread."""
        raise NotImplementedError

    def build_editor(self) -> EditorController[Any]:
        """Make the level editor."""
        raise NotImplementedError

    def draw_level(self, start: Start[PuzzleOptionsT], painter: QPainter, box: QRectF) -> None:
        """Draw a small picture of a level, which gives away nothing that it hides."""

    def hint_costs(self) -> bool:
        """The first hint takes the third star."""
        return not self.play.hinted

    def review_cost(self) -> str:
        """A review shows the answer, which is a hint for whatever is played after it."""
        play = self.play
        if play.hinted or (play.earned and play.earned.stars == MOST_STARS):
            return ""
        if not (level := Daily.of(play.start)):
            return "Review costs the third star, until you start again."
        if level.stars(self._stars) == MOST_STARS:
            return ""
        return "Review costs this day's third star, for good."

    def generator_options(self) -> PuzzleOptionsT:
        """The options that a generated level is played with."""
        return self.usual_options()

    def twists_in_play(self) -> Iterable[str]:
        """The keys in the help text of the twists that the level in hand has."""
        return ()

    def enter(self, entrance: str = "") -> None:
        """Go to the editor, the levels, or the next level to win."""
        if entrance == "editor":
            self.editor.show()
        elif entrance:
            self.lists.show(self.campaign)
        else:
            self.begin_usual()

    def begin_usual(self) -> None:
        """Play the first level without a star, or go to the levels if there is none."""
        if level := self.campaign.first_unwon(self._stars):
            self._play_level(level)
        else:
            self.lists.show(self.campaign)

    def new(self) -> None:
        """Go to the levels that the one in hand is among."""
        if self.page.isVisible():
            self.lists.find(self.start.level_id, self.thinking, self.lists.show)
        else:
            self.lists.show(self.campaign)

    def try_level(self, level: str, title: str) -> None:
        """Play a level from the editor."""
        self.begin(self.start_for(level, title, replace(self.usual_options(), trial=True)))

    def onward_label(self) -> str:
        """There is always another level, or a page of them, or the editor that this came from."""
        if Daily.of(self.start):
            return "Today's challenge" if self._challenge_to_come() else "Calendar"
        return "Back to the editor" if self.start.options.trial else "Next"

    def _challenge_to_come(self) -> bool:
        """Whether this is today's warm-up, and today's challenge has not been finished."""
        today, stars = self.services.today(), self._stars
        warm_up = Daily.of(self.start) == Daily(today) and self.spec.has_twists
        return warm_up and Daily(today, challenge=True).stars(stars) is None

    def onward(self) -> None:
        """Go on among the same levels, or to another as hard as this one."""
        options = self.start.options
        if options.trial:
            self.editor.show()
        elif self._challenge_to_come():
            self.dailies.play_today()
        elif Daily.of(self.start):
            self.dailies.show_calendar()
        elif options.difficulty:
            self._generate(options.difficulty, twists=options.twists)
        else:
            self.lists.find(self.start.level_id, self.thinking, self._go_on_in)

    def _go_on_in(self, levels: LevelList) -> None:
        """Play the level after the one in hand, if there is one."""
        if following := levels.after(self.start.level_id):
            self._play_level(following)
        elif levels is self.campaign:
            self.begin_usual()
        else:
            self.lists.show(levels)

    def take_up(self, play: Play[GameT]) -> None:
        """Stop solving the level that is going."""
        if self.page.isVisible():
            self.targets.leave(self.play)
        super().take_up(play)

    def leave(self) -> None:
        """Free the worker for other pages."""
        super().leave()
        self.targets.leave(self.play)

    def make(self, *moves: Move, sound: str = "") -> str | None:
        """Make moves, and praise a win that ends a chapter."""
        self._new_twists.note_as_met()
        refusal = super().make(*moves, sound=sound)
        if self.play.game.over and (
            praise := self.campaign.praise(self.start.level_id, self._stars)
        ):
            self.services.notify(praise, bad=False)
        return refusal

    @property
    def _stars(self) -> dict[str, int]:
        return self.services.store.stars(self.spec.name)

    def _picture_of(self, level: CampaignLevel) -> Drawing:
        """What draws a level, which is read only once it is on show. A huge one stays blank."""
        if len(level.text) > _LONGEST_PICTURED:
            return lambda _painter, _box: None
        return lambda painter, box: self.draw_level(self._start_of(level), painter, box)

    def _build_picker(self) -> CampaignPicker:
        """The page of the campaign, with its generator connected."""
        picker = CampaignPicker(self.spec.title, twists=self.spec.has_twists)
        picker.twists.setChecked(self.services.store.setting(*TWISTS))
        picker.twists.clicked.connect(partial(self.services.store.remember, TWISTS.key))
        picker.generate_wanted.connect(
            lambda difficulty: self._generate(difficulty, twists=picker.twists.isChecked())
        )
        picker.edit.activated.connect(partial(self.enter, "editor"))
        self.extend_picker(picker)
        return picker

    def extend_picker(self, picker: CampaignPicker) -> None:
        """Add the game's own options for generated levels."""

    @cached_property
    def editor(self) -> EditorController[Any]:
        """The level editor."""
        return self.build_editor()

    def _start_of(self, level: CampaignLevel) -> Start[PuzzleOptionsT]:
        return level.start(self.spec.name, self._game_class.json_forms)

    def _play_level(self, level: CampaignLevel) -> None:
        """Go on with a level where it was left, or else begin it and show its file's warnings."""
        play_id = unfinished(self.services.store, self.spec.name, level)
        if not (play_id and self.resume(play_id)):
            self.begin(self._start_of(level))
            self.services.notify("\n".join(map(str, level.warnings)))

    def _generate(self, difficulty: Difficulty, *, twists: bool) -> None:
        twisted = self.spec.generate_twisted if twists else None
        options = replace(self.generator_options(), difficulty=difficulty, twists=bool(twisted))
        make_level = partial(twisted or self.spec.generate, difficulty, new_seed())
        self.generate(make_level, difficulty.level_title, options)

    def edit_level(self) -> None:
        """Open the level in hand in the editor."""
        self.editor.load(self.start.level)

    def _seek_target(self) -> None:
        """Have the level solved, if it has not been."""
        play = self.play

        def found() -> None:
            """Show the target, if that game is still in hand."""
            if play is self.play:
                self.shown.target = play.target
                self.target_found()

        self.targets.seek(play, found)

    def score(self, play_id: str, then: Callable[[], None]) -> None:
        """Solve the level of a stored game that ended before its target was known."""
        if not self.targets.seeking(play_id):
            with suppress(UnreadableGame):
                self.targets.seek(self.services.store.load(play_id, self._game_class), then)

    def target_found(self) -> None:
        """Show the target that has just arrived."""
        self.refresh()
