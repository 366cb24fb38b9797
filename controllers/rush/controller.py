"""The wiring of a game of Rush."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.rush import status
from controllers.rush.dead_end_watch import DeadEndWatch
from controllers.rush.review import RouteReviewController
from controllers.rush.scene import SceneBuilder, walk_to
from controllers.services import Services
from models.cancel import Checkpoint
from models.play.play import Play
from models.play.record import Move, Start, Target
from models.rush.advice import coach
from models.rush.campus import extras
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import EXPLORE, PLAN, RushGame
from views.pages.level_picker import LevelPicker
from views.rush.map.index import RushScene
from views.rush.page import RushPage
from views.widgets.buttons import Choice
from views.widgets.status import Tone

_MODE_SETTING = "rush.mode"


class RushController(PuzzleController[RushGame, RushPage]):
    """Moves, walks, hints and dead ends, in Plan and in Explore."""

    def __init__(self, spec: GameSpec, services: Services) -> None:
        """Connect the page."""
        super().__init__(spec, services, page := RushPage())
        self._scenes = SceneBuilder()
        self._watch = DeadEndWatch(services.worker, self.draw)
        self._hint: Move | None = None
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

    def find_target(self, start: Start, checkpoint: Checkpoint) -> Target:
        """Par, or the explorer's count."""
        return coach.target_for(start, checkpoint)

    def start_for(
        self, level: str, title: str, options: Mapping[str, Any], level_id: str = ""
    ) -> Start:
        """A level is played in Plan unless its options ask for Explore."""
        start = super().start_for(level, title, options, level_id)
        if options.get("mode") == EXPLORE:
            return start._replace(options={**start.options, "mode": EXPLORE})
        return start

    def shared_options(self) -> dict[str, Any]:
        """The mode travels with the level."""
        return {"mode": EXPLORE if self.play.game.exploring else PLAN}

    def generator_options(self) -> Mapping[str, Any]:
        """The mode that was last chosen in the picker."""
        return {"mode": self.services.store.setting(_MODE_SETTING, PLAN)}

    def extend_picker(self, picker: LevelPicker) -> None:
        """Offer both modes for generated levels."""
        modes = Choice("mode", "Way to play", {PLAN: "Plan", EXPLORE: "Explore"})
        modes.buttons[PLAN].setToolTip("See the whole map, and find the shortest route.")
        modes.buttons[EXPLORE].setToolTip("See only the rooms that you have entered.")
        modes.choose(self.generator_options()["mode"])
        modes.chosen.connect(partial(self.services.store.remember, _MODE_SETTING))
        picker.extras.add(modes)

    def edit_level(self) -> None:
        """The editor shows the whole map."""
        self._lift_fog()
        super().edit_level()

    def _play_other_mode(self) -> None:
        """Begin the same map in the other mode, as a level that earns no campaign stars."""
        self._lift_fog()
        start, mode = self.play.start, PLAN if self.play.game.exploring else EXPLORE
        self.begin(self.start_for(start.level, start.title, {**start.options, "mode": mode}))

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
            f"Play this level in {'Plan' if shown.game.exploring else 'Explore'}"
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

    def _move(self, move: Move) -> None:
        """Make one move. A pick-up that would lose its item has to be asked for twice."""
        if not self._live:
            return
        position, (verb, what) = self.play.game.position, move
        if verb == "take" and position.full and what != self._at_risk:
            self._hint, self._at_risk = None, what
            self.draw()
            self.services.sounds.play("refuse")
        elif verb != "go":
            self.make(move, sound="lift" if verb == "take" else "place")
        elif not self._go([move]):
            self.page.map.show_note(status.barred(self._scene, what))
            self.page.map.follow()

    def _go(self, moves: list[Move]) -> bool:
        """Walk, as far as the win if the exam is on the way. Returns whether a door opened."""
        position, before = self.play.game.position, len(self.play.moves)
        self.make(*moves, sound="step")
        made = self.play.moves[before:]
        self.page.map.show_walk(coach.steps(position, made))
        return bool(made)

    def _walk(self, cell: GridPoint) -> None:
        """Walk to a room that was clicked, or say why not."""
        if not self._live:
            return
        moves = walk_to(self._scene, cell)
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
        items = sorted(legend.in_order(position.here.items), key=position.backpack.__contains__)
        if items:
            self._move(("take", items[0]))
        else:
            self.refuse("There is nothing to pick up here.")

    def _drop_any(self) -> None:
        """Drop something that the exam does not allow, a key to this room's doors last of all."""
        _, position, legend = self._scene
        ways_out = {door.key for door in position.here.doors}
        if spare := legend.in_order(extras(position.backpack)):
            self._move(("drop", min(reversed(spare), key=ways_out.__contains__)))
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

    def _show_hint(self, move: Move | None) -> None:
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
