"""What the puzzles share on top of any game: a campaign, a generator, a target and an editor."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from assets import asset_folder
from controllers.game import GameController, PageT
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Errand
from models.cancel import Checkpoint
from models.dice import new_seed
from models.difficulty import Difficulty
from models.play.campaign import Campaign
from models.play.play import GameT, Play
from models.play.record import Start, Target
from views.pages.level_picker import LevelPicker

if TYPE_CHECKING:
    from controllers.editor import EditorController


class PuzzleController(GameController[GameT, PageT]):
    """A game with levels, each of which has a best answer."""

    def __init__(self, spec: GameSpec, services: Services, page: PageT) -> None:
        """Load the campaign, and add to the menu."""
        super().__init__(spec, services, page)
        self.campaign = Campaign.read(spec.name, spec.level_noun, asset_folder(spec.name))
        self.solving = Errand(services.worker)
        """The search for the level's target."""
        self._stars_due: dict[str, Errand] = {}
        """Searches that go on for finished games that are out of sight, by the play's id."""
        page.entered.connect(self._seek_target)
        page.more.offer("Start again", "restart", self.again)
        page.more.offer("Edit this level", "edit_level", self.edit_level)

    def find_target(self, start: Start, checkpoint: Checkpoint) -> Target:
        """Solve a level. This runs off the UI thread."""
        raise NotImplementedError

    def usual_start(self) -> Start | None:
        """What Play begins: the first level without a star, if there is one."""
        return self.campaign.first_unwon(self.services.store.stars(self.spec.name))

    def generator_options(self) -> Mapping[str, Any]:
        """The options that a generated level is played with."""
        return {}

    def choose(self, choice: str = "") -> None:
        """Go to the editor, the levels, or the next level to win."""
        if choice == "editor":
            self.editor.show()
        elif not choice and (start := self.usual_start()):
            self._play_level(start)
        else:
            self.new()

    def new(self) -> None:
        """Go to the levels."""
        self.services.window.show_page(self.picker)

    def onward_label(self) -> str:
        """There is always another level, or the editor that this one came from."""
        return "Back to the editor" if self.play.start.options.get("trial") else "Next"

    def onward(self) -> None:
        """Go on in the campaign, or to another level as hard as this one."""
        start = self.play.start
        if start.options.get("trial"):
            self.editor.show()
        elif following := self.campaign.after(start):
            self._play_level(following)
        elif "difficulty" in start.options:
            self._generate(Difficulty(start.options["difficulty"]))
        else:
            self.choose()

    def start_for(
        self, level: str, title: str, options: Mapping[str, Any], level_id: str = ""
    ) -> Start:
        """Keep a generated level's difficulty, for Next."""
        known = [d.value for d in Difficulty if d.value == options.get("difficulty")]
        return Start(
            self.spec.name, level, title, level_id, {"difficulty": known[0]} if known else {}
        )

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
        picker = LevelPicker(self.spec.title, self.campaign.levels)
        picker.picked.connect(self._play_level)
        picker.generate_wanted.connect(self._generate)
        picker.edit.pressed_once.connect(lambda: self.editor.show())  # noqa: PLW0108  Built late.
        picker.entered.connect(self._show_stars)
        self.extend_picker(picker)
        return picker

    def extend_picker(self, picker: LevelPicker) -> None:
        """Add the game's own options for generated levels."""

    @cached_property
    def editor(self) -> "EditorController[Any]":
        """The level editor."""
        module = self.spec.part("controllers", "editor")
        editor: EditorController[Any] = getattr(module, f"{self.spec.title}Editor")(self)
        return editor

    def _show_stars(self) -> None:
        """Bring the picker up to date."""
        stars = self.services.store.stars(self.spec.name)
        begun = [level.level_id for level in self.campaign.levels if self._unfinished(level)]
        self.picker.show_stars(
            stars, begun, self.campaign.first_unwon(stars), self.campaign.tally(stars)
        )

    def _unfinished(self, level: Start) -> str | None:
        """The id of the latest play of a level, if it was left unfinished."""
        latest = self.services.store.entries(game=self.spec.name, level_id=level.level_id, limit=1)
        return latest[0].id if latest and not latest[0].over else None

    def _play_level(self, level: Start) -> None:
        """Go on with a campaign level where it was left, or else begin it."""
        play_id = self._unfinished(level) if level.level_id else None
        if not (play_id and self.resume(play_id)):
            self.begin(level)

    def _generate(self, difficulty: Difficulty) -> None:
        """Begin a level that nobody has played."""
        options = {"difficulty": difficulty.value, **self.generator_options()}
        self.generate(difficulty, new_seed(), f"Fresh · {difficulty.value}", options)

    def edit_level(self) -> None:
        """Open the level in hand in the editor."""
        self.editor.load(self.play.start.level)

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

    def target_found(self) -> None:
        """Show the target that has just arrived."""
        self.refresh()
