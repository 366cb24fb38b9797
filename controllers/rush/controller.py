"""The wiring of a game of Rush."""

from functools import cached_property, partial
from typing import Any

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.puzzle.levels import Levels
from controllers.rush import notes, status
from controllers.rush.dead_end_watch import DeadEndWatch
from controllers.rush.editor.controller import RushEditor
from controllers.rush.hints import Hints
from controllers.rush.review import RouteReviewController
from controllers.rush.scene import SceneBuilder
from controllers.services import Services
from controllers.session import GameSession
from models.files.document import Reading
from models.play.record import Start
from models.rush.advice import coach
from models.rush.advice.routes import walk_to
from models.rush.drawing.room_grid import GridPoint
from models.rush.game import RushGame, opening
from models.rush.rules.campus import door_of, extras
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.options import RushMode, RushOptions
from models.rush.rules.steps import steps
from models.words import tr
from views.rush.help_text import HELP_TEXT
from views.rush.map.cast import TRAIL, Arrival
from views.rush.map.scene import RushScene
from views.rush.map.still import draw_thumbnail
from views.rush.mode_choice import mode_choice
from views.rush.page import RushPage
from views.widgets.status import Tone


class RushController:
    """Moves, walks, hints and dead ends, in Plan and in Explore."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self.page = page = RushPage()
        self.session = session = GameSession(spec, services, page, RushGame)
        self.frame = GameFrame(session, HELP_TEXT)
        self.levels = Levels(
            session,
            self.frame.dailies,
            picture=_draw_level,
            solve=coach.target_for,
            editor=RushEditor,
            modes=mode_choice,
        )
        self._scenes = SceneBuilder()
        self._watch = DeadEndWatch(session)
        self._hints = Hints(session)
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
        page.hint.activated.connect(self._hint)
        page.end_bar.review.activated.connect(self._show_review)
        self.levels.edit_line.triggered.connect(self._lift_fog)
        self._other_mode = page.more.offer("", "other_mode", self._play_other_mode)
        session.opened.connect(self._frame_afresh)
        session.moved.connect(self._clear_selection)
        session.changed.connect(self._draw)

    def enter(self, entrance: str = "") -> None:
        self.levels.enter(entrance)

    def open(self, reading: Reading[Any], title: str, shared: RushOptions | None = None) -> None:
        self.levels.open(reading, title, shared)

    # Modes

    def _play_other_mode(self) -> None:
        """Begin the same map in the other mode, as a level that earns no campaign stars."""
        self._lift_fog()
        start = self.session.start
        mode = RushMode.PLAN if self.session.game.exploring else RushMode.EXPLORE
        options = RushOptions(difficulty=start.options.difficulty, mode=mode)
        self.session.begin(Start(start.game, start.level, self.session.game.title_of_copy, options))

    def _lift_fog(self) -> None:
        """Seeing the whole map of an unfinished Explore game counts as a hint."""
        if self._fogged:
            self.session.note_hint()

    @property
    def _fogged(self) -> bool:
        """Whether the game in hand has a map that is still to be explored."""
        return self.session.game.exploring and not self.session.game.over

    # Drawing

    def _frame_afresh(self) -> None:
        self._afresh = True

    def _clear_selection(self) -> None:
        self._at_risk = ""
        self.page.map.show_arrival(Arrival())

    def _draw(self) -> None:
        """Show the position, and say what to do in it."""
        page = self.page
        shown = self.session.shown
        scene = self._scene
        game = shown.game
        dead_end = self._watch.dead_end if self.session.live else None
        hinted = self._hints.move
        page.map.trail = game.latest_steps(TRAIL)
        page.map.finder.show_scene(scene, scene.position.room, afresh=self._afresh)
        self._afresh = False
        page.map.show_note(notes.standing(scene, hinted, self._at_risk, dead_end))
        page.show_panels(scene, hinted, self._at_risk, live=self.session.live)
        if dead_end:
            page.hint.setEnabled(False)
        result = shown.result
        page.map.show_win(result.stars if result else None)
        page.gauge.show_count(status.tally(shown))
        _, rescue = self._way_back()
        page.show_caption(status.caption(shown.start, scene), rescue)
        if game.exploring:
            page.subtitle.setText(tr("{title} · In the fog", title=shown.start.title))
        self._other_mode.setVisible(not game.campus.twists)
        self._other_mode.setText(
            tr("Play this level without fog")
            if game.exploring
            else tr("Play this level in the fog")
        )
        if self.session.replaying:
            page.status.say(*status.replay_status(shown))
        else:
            page.status.say(*status.status(shown, self._hints.words, self._at_risk, dead_end))

    @property
    def _scene(self) -> RushScene:
        return self._scenes.scene(self.session.shown.game.position)

    # Moving

    def _move(self, move: RushMove) -> None:
        """Make one move. A pick-up that would lose its item has to be asked for twice."""
        if not self.session.live:
            return
        match move:
            case Take(item) if self.session.game.position.full and item != self._at_risk:
                self._hints.clear()
                self._at_risk = item
                self._draw()
                self.session.services.sounds.play("refuse")
            case Take():
                self.session.make(move, sound="lift")
            case Drop():
                self.session.make(move, sound="place")
            case Go(direction):
                if not self._go([move]):
                    self.page.map.show_refusal(notes.going(self._scene, direction))
                    self.page.map.finder.follow()

    def _go(self, moves: list[RushMove]) -> bool:
        """Walk, as far as the win if the exam is on the way. Returns whether a door opened."""
        position = self.session.game.position
        before = len(self.session.game.route)
        self.session.make(*moves, sound="step")
        if made := self.session.game.route[before:]:
            self.page.map.show_arrival(Arrival(steps(position, made), position.twist_state))
            self._look(self.page.arrows.aim)
        return bool(made)

    def _walk(self, cell: GridPoint, item: str) -> None:
        """Walk to a room that was clicked, or say why not, and pick up any item that was."""
        map_index, position, _ = scene = self._scene
        room = map_index.rooms.get(cell)
        twists = position.campus.twists
        if not self.session.live or room == position.room:
            return
        if twists and (way := position.way_to(room)):
            self._move(Go(way))
        elif not twists and (moves := walk_to(map_index.layout, position, cell)):
            self._go(moves)
        else:
            self.page.map.show_refusal(notes.pointing(scene, cell))
            self.session.refuse(status.why_no_walk(scene, cell))
        if item and self.session.game.position.room == room:
            self._move(Take(item))

    def _preview(self, cell: GridPoint | None) -> None:
        preview = notes.pointing(self._scene, cell) if cell and self.session.live else None
        self.page.map.show_preview(preview)

    def _look(self, direction: str) -> None:
        """Show what going one way would do, if there is a door."""
        door = direction and self.session.live and door_of(self._scene.position.here, direction)
        self.page.map.show_preview(notes.going(self._scene, direction) if door else None)

    def _take_any(self) -> None:
        _, position, legend = self._scene
        if item := coach.best_to_take(position, legend.in_order(position.here.items)):
            self._move(Take(item))
        else:
            self.session.refuse(tr("There is nothing to pick up here."))

    def _drop_any(self) -> None:
        """Drop something that the exam does not allow."""
        _, position, legend = self._scene
        if item := coach.best_to_drop(position, legend.in_order(extras(position.backpack))):
            self._move(Drop(item))
        else:
            self.session.refuse(tr("You have nothing extra. To drop something anyway, click it."))

    # Help

    def _hint(self) -> None:
        """Give the idea, and then the action."""
        self._at_risk = ""
        self._hints.press()
        self.page.map.finder.follow()

    def _way_back(self) -> tuple[int, str]:
        """How many moves stood when all was well, and the offer to go there, if there is one."""
        dead_end = self._watch.dead_end if self.session.live else None
        slip = self._hints.slip
        if dead_end and dead_end.last_chance is not None:
            return dead_end.last_chance, tr("Undo until it can be won")
        return (slip.last_chance, tr("Undo to my first mistake")) if slip else (0, "")

    def _rescue(self) -> None:
        moves, offer = self._way_back()
        if offer:
            self.session.undo(len(self.session.play.moves) - moves)

    def _show_review(self) -> None:
        """Show the route beside a best one, which gives the answer away."""
        self.session.note_hint()
        say = partial(self.page.status.say, tone=Tone.WON)
        say(tr("You win! Going over your route…"))
        self._review.open(self.session.play, self.session.thinking, say)

    @cached_property
    def _review(self) -> RouteReviewController:
        return RouteReviewController(self.session.services)


def _draw_level(start: Start[RushOptions], painter: QPainter, box: QRectF) -> None:
    draw_thumbnail(opening(start), painter, box)
