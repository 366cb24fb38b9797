"""The wiring of a game of Rush."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.game_spec import GameSpec
from controllers.puzzle import PuzzleController
from controllers.rush import notes, status
from controllers.rush.dead_end_watch import DeadEndWatch
from controllers.rush.editor.controller import RushEditor
from controllers.rush.hints import Hints
from controllers.rush.review import RouteReviewController
from controllers.rush.scene import SceneBuilder
from controllers.services import Services
from models.cancel import CancelCheck
from models.files.document import Reading
from models.files.errors import LevelError
from models.play.play import Play
from models.play.record import Start, Target
from models.rush import level_file
from models.rush.advice import coach
from models.rush.advice.routes import walk_to
from models.rush.campus import Campus, door_of, extras
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import RushGame, campus_of, opening
from models.rush.json_forms import read_mode
from models.rush.moves import Drop, Go, RushMove, Take
from models.rush.options import RushMode, RushOptions
from models.rush.steps import steps
from views.pages.level_picker import CampaignPicker
from views.rush.help_text import HELP_TEXT
from views.rush.map.cast import TRAIL, Arrival
from views.rush.map.scene import RushScene
from views.rush.map.still import draw_thumbnail
from views.rush.mode_choice import ModeChoice
from views.rush.page import RushPage
from views.widgets.status import Tone

_MODE_SETTING = "rush.mode"
_QUICKLY_READ = 5000
"""A map of so many rooms opens in about a tenth of a second."""


class RushController(PuzzleController[RushGame, RushOptions, RushPage]):
    """Moves, walks, hints and dead ends, in Plan and in Explore."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        super().__init__(spec, services, page := RushPage(), RushGame, HELP_TEXT)
        self._scenes = SceneBuilder()
        self._watch = DeadEndWatch(services.worker, self.refresh)
        self._hints = Hints(self.thinking, self.note_hint, self.refresh)
        self._at_risk = ""
        """The item that the player has been warned would be lost."""
        self._afresh = True
        page.move_wanted.connect(self._move)
        page.take_any_wanted.connect(self._take_any)
        page.drop_any_wanted.connect(self._drop_any)
        page.look_wanted.connect(self._look)
        page.map.pointed.connect(self._preview)
        page.map.walk_wanted.connect(self._walk)
        page.rescue.activated.connect(self._rescue)
        self._other_mode = page.more.offer("", "other_mode", self._play_other_mode)

    # Levels and modes

    def find_target(self, start: Start[RushOptions], checkpoint: CancelCheck) -> Target:
        """Par, or the explorer's count."""
        return coach.target_for(start, checkpoint)

    def build_editor(self) -> RushEditor:
        """The map editor."""
        return RushEditor(self.spec, self.services, self.try_level)

    def draw_level(self, start: Start[RushOptions], painter: QPainter, box: QRectF) -> None:
        """The school before the first move, in its fog if it has any."""
        draw_thumbnail(opening(start), painter, box)

    def twists_in_play(self) -> list[str]:
        """The monitor, gates and wet floors."""
        return [kind.name.lower() for kind in self.play.game.campus.twists.less_each_kind()]

    def open(self, reading: Reading[Campus], title: str, options: RushOptions) -> None:
        """Begin a map. A huge one takes seconds, which the window does not wait for."""
        if len(reading.level) <= _QUICKLY_READ:
            super().open(reading, title, options)
        else:
            begin = partial(self.begin_read, reading=reading, title=title, options=options)
            self._read_ahead(partial(level_file.write, reading.level), begin)

    def resume(self, play_id: str) -> bool:
        """Bring a stored game back; one on a huge map, once that has been read."""
        level, resume = self.services.store.level_of(play_id), super().resume
        if level.count("\n") <= _QUICKLY_READ:
            return resume(play_id)
        self._read_ahead(lambda: level, lambda _: resume(play_id))
        return True

    def _read_ahead(self, make_level: Callable[[], str], then: Callable[[str], object]) -> None:
        """Have a map read off the UI thread, so that a game finds it remembered."""

        def read() -> str:
            """Read it. A damaged one is left for the game to refuse."""
            level = make_level()
            with suppress(LevelError):
                campus_of(level)
            return level

        self.services.notify("Opening a very large map…", bad=False)
        self.prepare(read, then)

    def usual_options(self) -> RushOptions:
        """A level is played in Plan."""
        return RushOptions()

    def options_from_code(self, shared: RushOptions) -> RushOptions:
        """The mode travels with the level."""
        return RushOptions(mode=shared.mode)

    def generator_options(self) -> RushOptions:
        """The mode that was last chosen in the picker."""
        return RushOptions(mode=read_mode(self.services.store.setting(_MODE_SETTING, "")))

    def extend_picker(self, picker: CampaignPicker) -> None:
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
        self.begin(self.start_for(start.level, self.title_of_copy(), options))

    def _lift_fog(self) -> None:
        """Seeing the whole map of an unfinished Explore game counts as a hint."""
        if self._fogged:
            self.note_hint()

    @property
    def _fogged(self) -> bool:
        """Whether the game in hand has a map that is still to be explored."""
        return self.play.game.exploring and not self.play.game.over

    def take_up(self, play: Play[RushGame]) -> None:
        """Start with the map framed afresh."""
        self._afresh = True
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
        self._hints.forget()
        self._at_risk = ""
        self.page.map.show_arrival(Arrival())

    def refresh(self) -> None:
        """Watch for a dead end too. That speaks for itself, and needs no hint."""
        if not self.replaying:
            play = self.play
            self._watch.watch(play.game, len(play.moves), hopeless=status.is_too_hard(play))
        super().refresh()
        if self._watch.dead_end:
            self.page.hint.setEnabled(False)

    def draw(self) -> None:
        """Show the position, and say what to do in it."""
        page, shown, scene, game = self.page, self.shown, self._scene, self.shown.game
        dead_end, hinted = self._watch.dead_end if self._live else None, self._hints.move
        page.map.trail = game.latest_steps(TRAIL)
        page.map.show_scene(scene, scene.position.room, afresh=self._afresh)
        self._afresh = False
        page.map.show_note(notes.standing(scene, hinted, self._at_risk, dead_end))
        page.show_panels(scene, hinted, self._at_risk, live=self._live)
        if not (self.hint_costs() or self.play.hinted):
            page.hint.show_free()
        page.gauge.show_count(status.tally(shown))
        _, rescue = self._way_back()
        page.show_caption(status.caption(shown.start, scene, live=self._live), rescue)
        if game.exploring:
            page.subtitle.setText(f"{shown.start.title} · Explore")
        self._other_mode.setVisible(not game.campus.twists)
        price = " −★" if self._fogged and not self.play.hinted else ""
        self._other_mode.setText(
            f"Play this level in Plan{price}" if game.exploring else "Play this level in Explore"
        )
        self.edit_line.setText(f"Edit this level{price}")
        if self.replaying:
            page.status.say(*status.replay_status(shown))
        else:
            page.status.say(*status.status(shown, self._hints.words, self._at_risk, dead_end))

    @property
    def _scene(self) -> RushScene:
        return self._scenes.scene(self.shown.game.position)

    @property
    def _live(self) -> bool:
        return not self.replaying and not self.play.game.over

    # Moving

    def _move(self, move: RushMove) -> None:
        """Make one move. A pick-up that would lose its item has to be asked for twice."""
        if not self._live:
            return
        match move:
            case Take(item) if self.play.game.position.full and item != self._at_risk:
                self._hints.forget()
                self._at_risk = item
                self.draw()
                self.services.sounds.play("refuse")
            case Take():
                self.make(move, sound="lift")
            case Drop():
                self.make(move, sound="place")
            case Go(direction):
                if not self._go([move]):
                    self.page.map.show_refusal(notes.going(self._scene, direction))
                    self.page.map.follow()

    def _go(self, moves: list[RushMove]) -> bool:
        """Walk, as far as the win if the exam is on the way. Returns whether a door opened."""
        position, before = self.play.game.position, len(self.play.game.route)
        self.make(*moves, sound="step")
        if made := self.play.game.route[before:]:
            self.page.map.show_arrival(Arrival(steps(position, made), position.twist_state))
            self._look(self.page.arrows.aim)
        return bool(made)

    def _walk(self, cell: GridPoint) -> None:
        """Walk to a room that was clicked, or say why not. Among twists, that is one move."""
        map_index, position, _ = scene = self._scene
        room, twists = map_index.rooms.get(cell), position.campus.twists
        if not self._live or room == position.room:
            return
        if twists and (way := position.way_to(room)):
            self._move(Go(way))
        elif not twists and (moves := walk_to(map_index.layout, position, cell)):
            self._go(moves)
        else:
            self.page.map.show_refusal(notes.pointing(scene, cell))
            self.refuse(status.why_no_walk(scene, cell))

    def _preview(self, cell: GridPoint | None) -> None:
        preview = notes.pointing(self._scene, cell) if cell and self._live else None
        self.page.map.show_preview(preview)

    def _look(self, direction: str) -> None:
        """Show what going one way would do, if there is a door."""
        door = direction and self._live and door_of(self._scene.position.here, direction)
        self.page.map.show_preview(notes.going(self._scene, direction) if door else None)

    def _take_any(self) -> None:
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
        """Give the idea, and then the action."""
        self._at_risk = ""
        self._hints.press(self.play.game.history())
        self.page.map.follow()

    def hint_costs(self) -> bool:
        """It is free where there is no choice."""
        free = self._live and coach.forced(self.play.game.position)
        return super().hint_costs() and not free

    def _way_back(self) -> tuple[int, str]:
        """How many moves stood when all was well, and the offer to go there, if there is one."""
        dead_end, slip = self._watch.dead_end if self._live else None, self._hints.slip
        if dead_end and dead_end.last_chance is not None:
            return dead_end.last_chance, "Undo until it can be won"
        return (slip.last_chance, "Undo until par is within reach") if slip else (0, "")

    def _rescue(self) -> None:
        moves, offer = self._way_back()
        if offer:
            while len(self.play.moves) > moves + 1:
                self.play.undo()
            self.undo()

    def review(self) -> None:
        """Show the route beside a best one, which gives the answer away."""
        self.note_hint()
        say = partial(self.page.status.say, tone=Tone.WON)
        say("You win! Going over your route…")
        self._review.open(self.play, self.thinking, say)

    @cached_property
    def _review(self) -> RouteReviewController:
        return RouteReviewController(self.services)
