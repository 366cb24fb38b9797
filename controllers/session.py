"""The one owner of the game in hand."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Task
from models.play import daily
from models.play.daily import Daily
from models.play.game import IllegalMove
from models.play.play import GameT, Play
from models.play.record import Move, Result, Start, Target
from models.play.thinking_time import ThinkingTime
from models.store.settings import hinted
from models.store.store import StoreBusy, UnreadableGame
from models.words import tr
from views.pages.game import GamePage
from views.widgets.status import Tone


class GameSession(QObject, Generic[GameT]):
    """Makes every change to a game's ``play``, saves it, and only then tells its listeners.

    Each game has one, and none subclasses it. Listeners are called in the order they connected.
    """

    opened = pyqtSignal()
    """Another game is in hand: drop what belonged to the last."""
    moved = pyqtSignal()
    """The position on show has gone: drop its hint, and whatever is held."""
    ended = pyqtSignal(Result)
    """A move has ended the game."""
    scored = pyqtSignal(Play)
    """A game, which may no longer be in hand, has got its target."""
    changed = pyqtSignal()
    """Draw ``shown``. This comes last, and only while the page is on show."""

    def __init__(
        self, spec: GameSpec[Any], services: Services, page: GamePage, game_class: type[GameT]
    ) -> None:
        super().__init__()
        self.spec = spec
        self.services = services
        self.page = page
        self.game_class = game_class
        self.thinking = Task(services.worker)
        """Slow work on the position on show. It is cancelled when that changes."""
        self.pinned = False
        """Whether a connection depends on this very ``play``, so that it is never loaded again."""
        self.stops: Sequence[int] = ()
        """For each step of the replay on show, how many events lead to it."""
        self.step = 0
        self._play: Play[GameT] | None = None
        self._replayed: Play[GameT] | None = None
        self._recovered: tuple[Play[GameT], int] | None = None
        self._generating = Task(services.worker)
        self._time = ThinkingTime()
        self.moved.connect(self.thinking.cancel)
        services.window.minimised.connect(self._time.pause)
        page.entered.connect(self._enter)
        page.left.connect(self._leave)

    @property
    def play(self) -> Play[GameT]:
        """The game in hand. The page is never shown without one."""
        assert self._play is not None
        return self._play

    @property
    def game(self) -> GameT:
        """The rules and position of the game in hand."""
        return self.play.game

    @property
    def start(self) -> Start[Any]:
        """What the game in hand began from."""
        return self.play.start

    @property
    def shown(self) -> Play[GameT]:
        """What is on the page: the game in hand, or an earlier step of it."""
        return self._replayed or self.play

    @property
    def replaying(self) -> bool:
        """Whether an earlier step is on show."""
        return self._replayed is not None

    @property
    def live(self) -> bool:
        """Whether a move can be made."""
        return not (self.replaying or self.game.over)

    @property
    def on_show(self) -> bool:
        """Whether the window is at this game's page."""
        return self.services.window.page is self.page

    # Getting into a game

    def begin(self, start: Start[Any], warnings: Iterable[object] = ()) -> None:
        """Begin a new game. The one it replaces stays in the store."""
        self.open(Play(self.game_class(daily.as_of(start, self.services.today()))))
        if lines := "\n".join(map(str, warnings)):
            self.services.notify(lines)

    def generate(self, make_start: Callable[[], Start[Any]]) -> None:
        """Make a level off the UI thread, and begin it unless the player has gone elsewhere."""
        asked_on = self.services.window.page

        def arrive(start: Start[Any]) -> None:
            if self.services.window.page is asked_on:
                self.begin(start)

        self._generating.start(lambda _: make_start(), arrive)

    def resume(self, play_id: str) -> bool:
        """Bring a stored game back. Returns whether it could be read."""
        if self.pinned and self.play.id == play_id:
            self.open(self.play)
            return True
        try:
            with self.services.window.waiting():
                play = self.services.store.load(play_id, self.game_class)
        except StoreBusy:
            self.services.notify(
                tr("Your saved games cannot be read just now. Try again in a moment.")
            )
            return False
        except UnreadableGame:
            self.services.window.damage.say(
                tr("A saved game is damaged, and cannot be read. It stays in the history.")
            )
            return False
        self.open(play)
        return True

    def restart(self) -> None:
        """Play the same level from the start. A try that is given up is no longer offered."""
        self._count_time()
        old = self.play
        store = self.services.store
        if unfinished := store.entries(id=old.id, over=False):
            store.take_off_continue(unfinished[0])
            start = old.start  # A daily game is still on time, even after midnight.
        else:
            start = daily.as_of(old.start, self.services.today())
        self.open(old.next_try(start))

    def open(self, play: Play[GameT]) -> None:
        """Make this the game in hand, as it stands, and go to its page."""
        another = play is not self._play
        self._play = play
        self._replayed = None
        self.stops = ()
        self.page.visiting = False
        self._generating.cancel()
        self.services.store.hold(play)
        self._count_earlier_help()
        if another:
            self.opened.emit()
        self.moved.emit()
        self.services.window.notice.hide()
        self.services.window.show_page(self.page)

    # Playing

    def make(self, *moves: Move, sound: str = "") -> str | None:
        """Make moves, save them, and only then show them. A refusal is said, and returned."""
        if self.replaying:
            return None
        self._count_earlier_help()
        refusal = None
        before = len(self.play.events)
        try:
            for move in moves:
                self.play.make(move)
        except IllegalMove as error:
            refusal = str(error)
        if len(self.play.events) > before:
            self.commit(sound)
        if refusal is not None:
            self.refuse(refusal)
        return refusal

    def record(self, move: Move) -> None:
        """Make and save a move that is shown later, with its answer. Raises IllegalMove."""
        self.play.make(move)
        self.services.store.save(self.play)

    def undo(self, moves: int = 1) -> None:
        """Take the latest moves back."""
        if self.play.can_undo and not self.replaying:
            for _ in range(moves):
                self.play.undo()
            self.commit("lift")

    def redo(self) -> None:
        """Make the undone move again."""
        if self.play.can_redo and not self.replaying:
            self._count_earlier_help()
            self.play.redo()
            self.commit("place")

    def commit(self, sound: str = "") -> None:
        """Save a change of position, then show it."""
        self.play.seconds += self._time.lap()
        self.services.store.save(self.play)
        self.services.window.notice.withdraw_good_news()
        self.moved.emit()
        if result := self.play.result:
            self.ended.emit(result)
        self.redraw()
        if result and result.won is not None:
            sound = "win" if result.won else "lose"
        if sound:
            self.services.sounds.play(sound)

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done. The last word of a finished game stands."""
        if not self.shown.game.over:
            self.page.status.say(reason, Tone.REFUSAL)
            self.services.sounds.play("refuse")

    def note_hint(self) -> None:
        """Record that the player is about to be shown an answer."""
        self.play.note_hint()
        flag = hinted(self.spec.name, self.start.fingerprint)
        if self.play.hinted and not self.services.store.setting(*flag):
            self.services.store.remember(flag.key, True)
        self.services.store.save(self.play)
        self.redraw()

    def set_target(self, play: Play[GameT], target: Target) -> None:
        """Record what was worked out for a game, which the player may have left by now."""
        play.set_target(target)
        if self.services.store.entries(id=play.id):  # Or it was deleted in the meantime.
            self.services.store.save(play)
        if play is self._play:
            self.shown.target = target
            self.redraw()
        self.scored.emit(play)

    # Showing

    def replay(self, stops: Sequence[int] = (), step: int = 0) -> None:
        """Go through the game in hand, stopping after every move or else at these ``stops``."""
        self.stops = stops or self.play.steps()
        self.seek(step)
        self.page.take_focus()

    def seek(self, step: int) -> None:
        """Show one step of the replay."""
        self.step = step
        self._replayed = self.play.rewound(self.stops[step])
        self.services.window.notice.withdraw_good_news()
        self.deselect()

    def leave_replay(self) -> None:
        """Return to the game as it stands."""
        self.open(self.play)

    def deselect(self) -> None:
        """Show the position with no hint on it and nothing in hand."""
        self.moved.emit()
        self.redraw()

    def redraw(self) -> None:
        """Have the page brought up to date, if it is on show."""
        if self.on_show:
            with self.page.keeping_focus():
                self.changed.emit()

    def recover(self) -> None:
        """After an unexpected exception, rebuild the position from its record."""
        self.play.rebuild()
        self.services.store.save(self.play)
        # A fault in drawing would come back with every redraw, so each position gets only one.
        position = (self.play, len(self.play.events))
        if position != self._recovered:
            self._recovered = position
            self.deselect()

    def _enter(self) -> None:
        self._time.lap()
        self.redraw()

    def _leave(self) -> None:
        self._count_time()
        self.moved.emit()

    def _count_time(self) -> None:
        """Add the thinking since the last move, as the game is put away."""
        if not self.game.over:
            self.play.seconds += self._time.lap()
            self.services.store.note_time(self.play)

    def _count_earlier_help(self) -> None:
        """Help on a daily level counts in every try at it, even if it was given on a copy."""
        if level := Daily.of(self.start.level_id):
            store = self.services.store
            keys = (self.start.fingerprint, level.id)
            helped = any(store.setting(*hinted(self.spec.name, key)) for key in keys)
            if helped and not self.game.over:
                self.play.note_hint()
                store.save(self.play)
