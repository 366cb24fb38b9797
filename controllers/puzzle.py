"""What the puzzles share on top of any game: a campaign, a generator, a target and an editor."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.editor import EditorController
from controllers.game import GameController, PageT
from controllers.game_spec import GameSpec
from controllers.pages.levels import LevelsController, unfinished
from controllers.services import Services
from controllers.worker import Errand
from models.cancel import Checkpoint
from models.dice import new_seed
from models.difficulty import Difficulty
from models.play import level_set
from models.play.campaign import Campaign, CampaignLevel, LevelList
from models.play.daily import Daily
from models.play.level_set import LevelSet
from models.play.play import MOST_STARS, GameT, Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Start, Target
from models.store.settings import TWISTS, level_folder, met
from models.store.store import UnreadableGame
from views.pages.help import HelpText
from views.pages.level_picker import CampaignPicker, LevelPicker
from views.widgets.picture import Drawing

PuzzleOptionsT = TypeVar("PuzzleOptionsT", bound=PuzzleOptions)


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
        """Load the campaign, and add to the menu."""
        super().__init__(spec, services, page, game_class, help_text)
        assert spec.campaign is not None, "a puzzle has a campaign"
        self.campaign = Campaign(spec.campaign)
        self.solving = Errand(services.worker)
        """The search for the level's target."""
        self._stars_due: dict[str, Errand] = {}
        """Searches that go on for finished games that are out of sight, by the play's id."""
        self._set: LevelSet | None = None
        self._new_twists: list[str] = []
        page.entered.connect(self._seek_target)
        page.entered.connect(self._explain_twists)
        page.understood.connect(self._twists_understood)
        page.offer_levels()
        page.more.offer("Edit this level", "edit_level", self.edit_level)

    def find_target(self, start: Start[PuzzleOptionsT], checkpoint: Checkpoint) -> Target:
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
            return "Review shows the answer: for three stars after it, you must start again."
        if level.stars(self._stars) == MOST_STARS:
            return ""
        return "After Review, no try at this level earns the third star."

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
            self.show_campaign()
        else:
            self.begin_usual()

    def begin_usual(self) -> None:
        """Play the first level without a star, or go to the levels if there is none."""
        if level := self.campaign.first_unwon(self._stars):
            self._play_level(level)
        else:
            self.show_campaign()

    def new(self) -> None:
        """Go to the levels that the one in hand is among."""
        if self.page.isVisible():
            self._with_levels(self._show_levels)
        else:
            self.show_campaign()

    def show_campaign(self) -> None:
        """Go to the campaign."""
        self._campaign_page.show(self.campaign)

    def open_set(self, levels: LevelSet) -> None:
        """Go to the levels of a player's folder."""
        self._set = levels
        self.services.store.remember(level_folder(self.spec.name).key, str(levels.folder))
        self._set_page.show(levels.levels, levels.faults)

    def _show_levels(self, levels: LevelList) -> None:
        """Go to the page of the campaign or of the set."""
        if self._set and levels is self._set.levels:
            self.open_set(self._set)
        else:
            self.show_campaign()

    def _with_levels(self, then: Callable[[LevelList], None]) -> None:
        """Go on with the campaign, or the set of the level in hand, read again if need be."""

        def go_on(levels: LevelSet | None) -> None:
            """Take the set if it is still there."""
            self._set = levels or self._set
            then(levels.levels if levels else self.campaign)

        if not self.start.level_id.startswith(level_set.PREFIX):
            then(self.campaign)
        elif self._set:
            go_on(self._set)
        else:
            folder = Path(self.services.store.setting(*level_folder(self.spec.name)))
            kinds = [self.spec.files], self.services.file_kinds
            self.thinking.start(partial(level_set.read_again, folder, *kinds), go_on)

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
            self.play_today()
        elif Daily.of(self.start):
            self.calendar.show()
        elif options.difficulty:
            self._generate(options.difficulty, twists=options.twists)
        else:
            self._with_levels(self._go_on_in)

    def _go_on_in(self, levels: LevelList) -> None:
        """Play the level after the one in hand, if there is one."""
        if following := levels.after(self.start.level_id):
            self._play_level(following)
        elif levels is self.campaign:
            self.begin_usual()
        else:
            self._show_levels(levels)

    def take_up(self, play: Play[GameT]) -> None:
        """Stop solving the level that is going, and any earlier copy of the one that comes."""
        self._drop_target()
        if errand := self._stars_due.pop(play.id, None):
            errand.cancel()
        super().take_up(play)

    def leave(self) -> None:
        """Free the worker for other pages."""
        super().leave()
        self._drop_target()

    def _explain_twists(self) -> None:
        """Explain on the board any twist that is new to the player."""
        store, name = self.services.store, self.spec.name
        self._new_twists = [t for t in self.twists_in_play() if not store.setting(*met(name, t))]
        self.page.explain([self.help_text.twists[twist] for twist in self._new_twists])

    def _twists_understood(self) -> None:
        """Never explain those again."""
        for twist in self._new_twists:
            self.services.store.remember(met(self.spec.name, twist).key, True)
        self._explain_twists()

    def make(self, *moves: Move, sound: str = "") -> str | None:
        """A move puts an explanation away, and a win that ends a chapter is praised."""
        if self._new_twists:
            self._twists_understood()
        refusal = super().make(*moves, sound=sound)
        if self.play.game.over and (
            praise := self.campaign.praise(self.start.level_id, self._stars)
        ):
            self.services.notify(praise, bad=False)
        return refusal

    @property
    def _stars(self) -> dict[str, int]:
        """The stars that each level has earned."""
        return self.services.store.stars(self.spec.name)

    def _levels_page(self, picker: LevelPicker) -> LevelsController:
        """Wire a page of levels."""

        def picture_of(level: CampaignLevel) -> Drawing:
            """What draws a level, which is read only once it is on show."""
            return lambda painter, box: self.draw_level(self._start_of(level), painter, box)

        picker.picked.connect(self._play_level)
        return LevelsController(picker, self.spec.name, self.services, picture_of)

    @cached_property
    def _set_page(self) -> LevelsController:
        """The page of a folder's levels."""
        return self._levels_page(LevelPicker(self.spec.title))

    @cached_property
    def _campaign_page(self) -> LevelsController:
        """The page of the campaign and the generator."""
        picker, store = (
            CampaignPicker(self.spec.title, twists=self.spec.has_twists),
            self.services.store,
        )
        picker.twists.setChecked(store.setting(*TWISTS))
        picker.twists.clicked.connect(partial(store.remember, TWISTS.key))
        picker.generate_wanted.connect(
            lambda difficulty: self._generate(difficulty, twists=picker.twists.isChecked())
        )
        picker.edit.pressed_once.connect(lambda: self.editor.show())  # noqa: PLW0108  Built late.
        self.extend_picker(picker)
        return self._levels_page(picker)

    def extend_picker(self, picker: CampaignPicker) -> None:
        """Add the game's own options for generated levels."""

    @cached_property
    def editor(self) -> EditorController[Any]:
        """The level editor."""
        return self.build_editor()

    def _start_of(self, level: CampaignLevel) -> Start[PuzzleOptionsT]:
        """What a game of a level begins from."""
        return level.start(self.spec.name, self._game_class.json_forms)

    def _play_level(self, level: CampaignLevel) -> None:
        """Go on with a level where it was left, or else begin it and show its file's warnings."""
        play_id = unfinished(self.services.store, self.spec.name, level)
        if not (play_id and self.resume(play_id)):
            self.begin(self._start_of(level))
            self.services.notify("\n".join(map(str, level.warnings)))

    def _generate(self, difficulty: Difficulty, *, twists: bool) -> None:
        """Begin a level that nobody has played."""
        twisted = self.spec.generate_twisted if twists else None
        options = replace(self.generator_options(), difficulty=difficulty, twists=bool(twisted))
        make_level = partial(twisted or self.spec.generate, difficulty, new_seed())
        self.generate(make_level, difficulty.level_title, options)

    def edit_level(self) -> None:
        """Open the level in hand in the editor."""
        self.editor.load(self.start.level)

    def _drop_target(self) -> None:
        """Stop looking for a target, unless a finished game is waiting on it for its stars."""
        if self.solving.busy and self.play.game.over:
            self._stars_due[self.play.id], self.solving = self.solving, Errand(self.services.worker)
        self.solving.cancel()

    def _seek_target(self) -> None:
        """Have the level solved, if it has not been."""
        play = self.play

        def found(target: Target) -> None:
            """Record the target, and with it any stars."""
            self._stars_due.pop(play.id, None)
            play.set_target(target)
            self.services.store.save(play)
            if play is self.play:
                self.shown.target = target
                self.target_found()

        self.solving = self._stars_due.pop(play.id, self.solving)
        if play.target is None and not self.solving.busy:
            start = play.start
            self.solving.start(lambda checkpoint: self.find_target(start, checkpoint), found)

    def score(self, play_id: str, then: Callable[[], None]) -> None:
        """Solve the level of a stored game that ended before its target was known."""
        store = self.services.store
        if play_id in self._stars_due or (self.solving.busy and self.play.id == play_id):
            return
        try:
            play = store.load(play_id, self._game_class)
        except UnreadableGame:
            return

        def found(target: Target) -> None:
            """Record the target, and with it the stars."""
            del self._stars_due[play_id]
            play.set_target(target)
            store.save(play)
            then()

        errand = self._stars_due[play_id] = Errand(self.services.worker)
        errand.start(lambda checkpoint: self.find_target(play.start, checkpoint), found)

    def target_found(self) -> None:
        """Show the target that has just arrived."""
        self.refresh()
