"""What the puzzles share on top of any game: a campaign, a generator, a target and an editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

from controllers.editor import EditorController
from controllers.game import GameController, PageT
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Errand
from models.cancel import Checkpoint
from models.dice import new_seed
from models.difficulty import Difficulty
from models.play import daily
from models.play.campaign import Campaign, CampaignLevel
from models.play.play import MOST_STARS, GameT, Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start, Target
from models.store.settings import TWISTS
from models.store.store import UnreadableGame
from views.pages.help import HelpText
from views.pages.level_picker import LevelPicker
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
        page.entered.connect(self._seek_target)
        page.offer_levels()
        page.more.offer("Edit this level", "edit_level", self.edit_level)

    def find_target(self, start: Start[PuzzleOptionsT], checkpoint: Checkpoint) -> Target:
        """Solve a level. This runs off the UI thread."""
        raise NotImplementedError

    def build_editor(self) -> EditorController[Any]:
        """Make the level editor."""
        raise NotImplementedError

    def thumbnail(self, start: Start[PuzzleOptionsT]) -> Drawing:
        """What draws a small picture of a level, which gives away nothing that it hides."""
        return lambda _painter, _box: None

    def hint_costs(self) -> bool:
        """The first hint takes the third star."""
        return not self.play.hinted

    def review_cost(self) -> str:
        """A review shows the answer, which is a hint for whatever is played after it."""
        play = self.play
        if play.hinted or (play.earned and play.earned.stars == MOST_STARS):
            return ""
        if not daily.is_daily(play.start):
            return "Review shows the answer: for three stars after it, you must start again."
        if self.services.store.stars(self.spec.name).get(play.start.level_id) == MOST_STARS:
            return ""
        return "After Review, no try at this level earns the third star."

    def generator_options(self) -> PuzzleOptionsT:
        """The options that a generated level is played with."""
        return self.usual_options()

    def enter(self, entrance: str = "") -> None:
        """Go to the editor, the levels, or the next level to win."""
        if entrance == "editor":
            self.editor.show()
        elif entrance:
            self.new()
        else:
            self.begin_usual()

    def begin_usual(self) -> None:
        """Play the first level without a star, or go to the levels if there is none."""
        if level := self.campaign.first_unwon(self.services.store.stars(self.spec.name)):
            self._play_level(level)
        else:
            self.new()

    def new(self) -> None:
        """Go to the levels."""
        self.services.window.show_page(self.picker)

    def try_level(self, level: str, title: str) -> None:
        """Play a level from the editor."""
        self.begin(self.start_for(level, title, replace(self.usual_options(), trial=True)))

    def onward_label(self) -> str:
        """There is always another level, or the editor that this one came from."""
        return "Back to the editor" if self.start.options.trial else "Next"

    def onward(self) -> None:
        """Go on in the campaign, or to another level as hard as this one."""
        options = self.start.options
        if options.trial:
            self.editor.show()
        elif following := self.campaign.after(self.start.level_id):
            self._play_level(following)
        elif options.difficulty:
            self._generate(options.difficulty, twists=options.twists)
        else:
            self.begin_usual()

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

    @cached_property
    def picker(self) -> LevelPicker:
        """The page of levels."""
        picker = LevelPicker(
            self.spec.title, self.campaign.chapters, twists=self.spec.generate_twisted is not None
        )
        store = self.services.store
        picker.twists.setChecked(store.setting(*TWISTS))
        picker.twists.clicked.connect(partial(store.remember, TWISTS.key))
        picker.picked.connect(self._play_level)
        picker.generate_wanted.connect(
            lambda difficulty: self._generate(difficulty, twists=picker.twists.isChecked())
        )
        picker.edit.pressed_once.connect(lambda: self.editor.show())  # noqa: PLW0108  Built late.
        picker.entered.connect(self._show_stars)
        self.extend_picker(picker)
        return picker

    def extend_picker(self, picker: LevelPicker) -> None:
        """Add the game's own options for generated levels."""

    @cached_property
    def editor(self) -> EditorController[Any]:
        """The level editor."""
        return self.build_editor()

    def _show_stars(self) -> None:
        """Bring the picker up to date."""
        stars = self.services.store.stars(self.spec.name)
        begun = [level.id for level in self.campaign.levels if self._unfinished(level)]
        self.picker.show_stars(
            stars, begun, self.campaign.first_unwon(stars), self.campaign.tally(stars)
        )

    def _unfinished(self, level: CampaignLevel) -> str | None:
        """The id of the latest play of a level, if it was left unfinished."""
        latest = self.services.store.entries(game=self.spec.name, level_id=level.id, limit=1)
        return latest[0].id if latest and not latest[0].over else None

    def _play_level(self, level: CampaignLevel) -> None:
        """Go on with a campaign level where it was left, or else begin it."""
        play_id = self._unfinished(level)
        if not (play_id and self.resume(play_id)):
            self.begin(level.start(self.spec.name, self._game_class.json_forms))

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
