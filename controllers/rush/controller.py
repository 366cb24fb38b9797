"""The wiring of a game of Rush."""

from functools import cached_property, partial
from typing import Any

from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.rush import status
from controllers.rush.dead_end_watch import DeadEndWatch
from controllers.rush.editor.controller import RushEditor
from controllers.rush.review import RouteReviewController
from controllers.rush.scene import SceneBuilder
from controllers.services import Services
from models.cancel import Checkpoint
from models.play.play import Play
from models.play.record import Start, Target
from models.rush.advice import coach
from models.rush.advice.routes import walk_to
from models.rush.campus import extras
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import RushGame
from models.rush.json_forms import read_mode
from models.rush.moves import Drop, Go, RushMove, Take
from models.rush.options import RushMode, RushOptions
from views.pages.level_picker import LevelPicker
from views.rush.help_text import HELP_TEXT
from views.rush.map.scene import RushScene
from views.rush.mode_choice import ModeChoice
from views.rush.page import RushPage
from views.widgets.status import Tone

_MODE_SETTING = "rush.mode"


class RushController(PuzzleController[RushGame, RushOptions, RushPage]):
    """Moves, walks, hints and dead ends, in Plan and in Explore."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        """Connect the page."""
        super().__init__(spec, services, page := RushPage(), RushGame, HELP_TEXT)
        self._scenes = SceneBuilder()
        self._watch = DeadEndWatch(services.worker, self.draw)
        self._hint: RushMove | None = None
        self._at_risk = ""
        """The item that the player has been warned would be lost."""
        self._afresh = True
        page.move_wanted.connect(self._move)
        page.take_any_wanted.connect(self._take_any)
        page.drop_any_wanted.connect(self._drop_any)
        page.map.pointed.connect(self._preview)
        page.map.walk_wanted.connect(self._walk)
        page.rescue.pressed_once.connect(self._rescue)
        self._other_mode = page.more.offer("", "other_mode", self._play_other_mode)

    # Levels and modes

    def find_target(self, start: Start[RushOptions], checkpoint: Checkpoint) -> Target:
        """Par, or the explorer's count."""
        return coach.target_for(start, checkpoint)

    def build_editor(self) -> RushEditor:
        """The map editor."""
        return RushEditor(self.spec, self.services, self.try_level)

    def usual_options(self) -> RushOptions:
        """A level is played in Plan."""
        return RushOptions()

    def options_from_code(self, shared: RushOptions) -> RushOptions:
        """The mode travels with the level."""
        return RushOptions(mode=shared.mode)

    def generator_options(self) -> RushOptions:
        """The mode that was last chosen in the picker."""
        return RushOptions(mode=read_mode(self.services.store.setting(_MODE_SETTING, "")))

    def extend_picker(self, picker: LevelPicker) -> None:
        """Offer both modes for generated levels."""
        modes, store = ModeChoice(self.generator_options().mode), self.services.store
        modes.mode_chosen.connect(lambda mode: store.remember(_MODE_SETTING, mode.value))
        picker.extras.add(modes)

    def edit_level(self) -> None:
        """The editor shows the whole map."""
        self._lift_fog()
        super().edit_level()

    def _play_other_mode(self) -> None:
        """Begin the same map in the other mode, as a level that earns no campaign stars."""
        self._lift_fog()
        start, mode = self.start, RushMode.PLAN if self.play.game.exploring else RushMode.EXPLORE
        options = RushOptions(difficulty=start.options.difficulty, mode=mode)
        self.begin(self.start_for(start.level, start.title, options))

    def _lift_fog(self) -> None:
        """Seeing the whole map of an unfinished Explore game counts as a hint."""
        if self.play.game.exploring and not self.play.game.over:
            self.note_hint()

    def take_up(self, play: Play[RushGame]) -> None:
        """Start with the map framed afresh."""
        self._afresh = True
        self.page.slots.empty()
        self._watch.stop()
        super().take_up(play)

    def leave(self) -> None:
        """Free the worker for other pages."""
        super().leave()
        self._watch.stop()

    # Drawing

    def forget(self) -> None:
        """A hint and a warning belong to one position."""
        super().forget()
        self._hint, self._at_risk = None, ""
        self.page.map.show_walk(())

    def draw(self) -> None:
        """Show the position, and say what to do in it."""
        page, shown, scene = self.page, self.shown, self._scene
        if not self.replaying:
            self._watch.watch(shown.game, len(shown.moves))
        dead_end = self._watch.dead_end if self._live else None
        page.map.show_scene(scene, scene.position.room, afresh=self._afresh)
        self._afresh = False
        page.map.show_note(status.note(scene, self._hint, self._at_risk, dead_end))
        page.show_panels(scene, self._hint, self._at_risk, live=self._live)
        page.clock.show_time(status.time(shown, dead_end))
        rescue = dead_end is not None and dead_end.last_chance is not None
        page.show_caption(status.caption(shown.start, scene, live=self._live), rescue=rescue)
        if shown.game.exploring:
            page.subtitle.setText(f"{shown.start.title} · Explore")
        self._other_mode.setText(
            "Play this level in Plan" if shown.game.exploring else "Play this level in Explore"
        )
        if self.replaying:
            page.status.say(*status.replay_status(shown))
        else:
            page.status.say(*status.status(shown.game, self._hint, self._at_risk, dead_end))

    @property
    def _scene(self) -> RushScene:
        """The position on show, laid out."""
        return self._scenes.scene(self.shown.game.position)

    @property
    def _live(self) -> bool:
        """Whether moves can be made."""
        return not self.replaying and not self.play.game.over

    # Moving

    def _move(self, move: RushMove) -> None:
        """Make one move. A pick-up that would lose its item has to be asked for twice."""
        if not self._live:
            return
        match move:
            case Take(item) if self.play.game.position.full and item != self._at_risk:
                self._hint, self._at_risk = None, item
                self.draw()
                self.services.sounds.play("refuse")
            case Take():
                self.make(move, sound="lift")
            case Drop():
                self.make(move, sound="place")
            case Go(direction):
                if not self._go([move]):
                    self.page.map.show_note(status.barred(self._scene, direction))
                    self.page.map.follow()

    def _go(self, moves: list[RushMove]) -> bool:
        """Walk, as far as the win if the exam is on the way. Returns whether a door opened."""
        position, before = self.play.game.position, len(self.play.game.route)
        self.make(*moves, sound="step")
        made = self.play.game.route[before:]
        self.page.map.show_walk(coach.steps(position, made))
        return bool(made)

    def _walk(self, cell: GridPoint) -> None:
        """Walk to a room that was clicked, or say why not."""
        if not self._live:
            return
        moves = walk_to(self._scene.map_index.layout, self._scene.position, cell)
        if moves:
            self._go(moves)
        elif moves is None:
            self.page.map.show_note(status.preview(self._scene, cell))
            self.refuse(status.why_no_walk(self._scene, cell))

    def _preview(self, cell: GridPoint | None) -> None:
        """Show the walk that a click would make."""
        preview = status.preview(self._scene, cell) if cell and self._live else None
        self.page.map.show_preview(preview)

    def _take_any(self) -> None:
        """Pick up the item here that is most worth having."""
        _, position, legend = self._scene
        if item := coach.best_to_take(position, legend.in_order(position.here.items)):
            self._move(Take(item))
        else:
            self.refuse("There is nothing to pick up here.")

    def _drop_any(self) -> None:
        """Drop something that the exam does not allow."""
        _, position, legend = self._scene
        if item := coach.best_to_drop(position, legend.in_order(extras(position.backpack))):
            self._move(Drop(item))
        else:
            self.refuse("You carry nothing extra. To drop anything else, press its slot's letter.")

    # Help

    def hint(self) -> None:
        """Find the next best action."""
        if self._watch.dead_end:
            self.draw()
            return
        self.page.status.say("Looking for the best action…")
        self.thinking.start(partial(coach.hint, self.play.game.position), self._show_hint)

    def _show_hint(self, move: RushMove | None) -> None:
        """Draw a hint. If there is none to give, none is counted."""
        if move:
            self.note_hint()
        self._hint, self._at_risk = move, ""
        self.draw()
        self.page.map.follow()
        if move is None and not self._watch.dead_end:
            self.page.status.say("Nothing that you have seen leads on. Try Undo.", Tone.HINT)

    def _rescue(self) -> None:
        """Undo to the last position that could be won."""
        dead_end = self._watch.dead_end
        if dead_end and dead_end.last_chance is not None:
            while len(self.play.moves) > dead_end.last_chance + 1:
                self.play.undo()
            self.undo()

    def review(self) -> None:
        """Show the route beside a best one, which gives the answer away."""
        self.note_hint()
        self.page.status.say("You win! Going over your route…", Tone.WON)
        self._review.open(self.play, self.thinking)

    @cached_property
    def _review(self) -> RouteReviewController:
        """The review page's controller."""
        return RouteReviewController(self.services)
