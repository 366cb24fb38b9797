"""The wiring that every game shares: getting into it, moves, saving, undo and replay."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from controllers.dailies import Dailies
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Task
from models.files.document import Reading
from models.files.safe_text import printable
from models.play import daily
from models.play.daily import Daily
from models.play.game import IllegalMove
from models.play.play import GameT, Play
from models.play.record import Move, OptionsT, Result, Start
from models.play.share_code import Shared
from models.play.share_text import Effort, share_text
from models.play.thinking_time import ThinkingTime
from models.store.store import StoreBusy, UnreadableGame
from views.pages.game import GamePage
from views.pages.help import HelpPage, HelpText
from views.widgets.status import Tone

PageT = TypeVar("PageT", bound=GamePage)


class GameController(Generic[GameT, OptionsT, PageT]):
    """State flows one way: a signal, a call on ``play``, the store, and then ``draw``.

    A game's controller connects its page's signals to ``make``, and writes the methods under
    "What each game supplies".
    """

    play: Play[GameT]
    """The game in hand. It exists from the moment the page is first shown."""

    def __init__(
        self,
        spec: GameSpec[Any],
        services: Services,
        page: PageT,
        game_class: type[GameT],
        help_text: HelpText,
    ) -> None:
        self.spec, self.services, self.page = spec, services, page
        self._game_class, self._help_text = game_class, help_text
        self.thinking = Task(services.worker)
        """Slow work on the position on show. It is dropped when that changes."""
        self._generating = Task(services.worker)
        self.dailies = Dailies(spec, services, self.resume, self._generate_daily)
        self._replayed: Play[GameT] | None = None
        self._time = ThinkingTime()
        self._earlier_tries: dict[str, Effort] = {}
        """By the id of a play, the tries from which Again has led to it."""
        self._redrawn: tuple[Play[GameT], int] | None = None
        for button, action in (
            (page.undo, self.undo),
            (page.redo, self.redo),
            (page.restart, self.again),
            (page.hint, self.hint),
            (page.new, self.new),
            (page.help, self._show_help),
            (page.end_bar.again, self.again),
            (page.end_bar.next, self.onward),
            (page.end_bar.review, services.window.notice.withdraw_good_news),
            (page.end_bar.review, self.review),
            (page.end_bar.copy, self._copy_result),
            (page.replay_bar.leave, self.leave_replay),
        ):
            button.activated.connect(action)
        page.replay_bar.sought.connect(self.seek)
        page.entered.connect(self.refresh)
        page.entered.connect(self._time.lap)
        page.left.connect(self._count_time)
        page.left.connect(self.leave)
        page.more.offer("Open a file…", "open_file", services.window.open_wanted.emit)
        self.share = page.more.offer("Copy this level's code", "copy_code", self._share_level)
        page.more.offer("Calendar of daily games", "calendar", self.dailies.show_calendar)
        page.more.offer("Replay this game", "replay", self.replay)

    # What each game supplies

    def draw(self) -> None:
        """Show ``self.shown`` on the page, and say on the status line what to do now."""
        raise NotImplementedError

    def hint(self) -> None:
        """Show the best move. Call ``note_hint`` before anything is given away."""
        raise NotImplementedError

    def review(self) -> None:
        """Go over the finished game."""
        raise NotImplementedError

    def enter(self, entrance: str = "") -> None:
        """Answer one of the spec's ``entrances``, or for none, begin the usual game."""
        raise NotImplementedError

    def new(self) -> None:
        """Answer the New button."""
        raise NotImplementedError

    def usual_options(self) -> OptionsT:
        """The options for a level that comes with none, such as a file."""
        raise NotImplementedError

    def options_from_code(self, shared: OptionsT) -> OptionsT:
        """The options for a shared level. Take from the code only what it has a say in."""
        return self.usual_options()

    def launch(self) -> None:
        """Begin the game that its bare command asks for."""
        self.enter()

    def start_for(
        self, level: str, title: str, options: OptionsT, level_id: str = ""
    ) -> Start[OptionsT]:
        """The start for a level from a file, a code or the generator."""
        return Start(self.spec.name, level, title, options, level_id)

    def again(self) -> None:
        """Play the same level from the start. A try that is given up is no longer offered."""
        self._count_time()
        old, store = self.play, self.services.store
        if unfinished := store.entries(id=old.id, over=False):
            store.take_off_continue(unfinished[0])
            self.take_up(Play(self._game_class(old.start)))  # Still on time, even after midnight.
        else:
            self.begin(old.start)
        self._earlier_tries[self.play.id] = self._tries_before(old).and_then(old)

    def score(self, play_id: str, then: Callable[[], None]) -> None:
        """Work out what a stored game has earned, if the game has targets to wait for."""

    def hint_costs(self) -> bool:
        """Whether the next hint would cost a star."""
        return False

    def review_cost(self) -> str:
        """What the review of the finished game would cost, in a sentence, if anything."""
        return ""

    def onward_label(self) -> str:
        """The words on the Next button of a finished game, or none to hide it."""
        return ""

    def onward(self) -> None:
        """Answer the Next button."""

    def note_ending(self) -> None:
        """Answer a move that has ended the game. It is saved, but not yet shown."""

    def when_judged(self, then: Callable[[Play[GameT]], None]) -> None:
        """Go on with the finished game, once there is nothing to be added to its result."""
        then(self.play)

    def title_of_copy(self) -> str:
        """What the level is called in a code, say. A copy must not pass for the day's game."""
        return f"Copy of {self.start.title}" if Daily.of(self.start) else self.start.title

    def sound_of(self, result: Result) -> str:
        """What is heard at the end."""
        return "lose" if result.won is False else "win"

    def forget(self) -> None:
        """Drop whatever belonged to the position that is going: a hint, a held item."""
        self.thinking.cancel()

    # Getting into a game

    def begin(self, start: Start[OptionsT]) -> None:
        """Begin a new game. The one it replaces stays in the store."""
        self.take_up(Play(self._game_class(daily.as_of(start, self.services.today()))))

    def open(self, reading: Reading[Any], title: str, options: OptionsT) -> None:
        """Begin a level that has been read from a file or a code, and show its warnings."""
        self.begin_read(self.spec.files.load().write(reading.level), reading, title, options)

    def begin_read(self, level: str, reading: Reading[Any], title: str, options: OptionsT) -> None:
        """Do the rest of ``open``, given the level's clean form."""
        self.begin(self.start_for(level, printable(title), options))
        if reading.warnings:
            said = self.services.window.notice.lines
            self.services.notify("\n".join([*said, *map(str, reading.warnings)]))

    def resume(self, play_id: str) -> bool:
        """Bring a stored game back. Returns whether it could be read."""
        try:
            play = self.services.store.load(play_id, self._game_class)
        except StoreBusy:
            self.services.notify("Your saved games cannot be read just now. Try again in a moment.")
            return False
        except UnreadableGame:
            message = "A saved game is damaged, and cannot be read. It stays in the history."
            self.services.window.damage.say(message)
            return False
        self.take_up(play)
        return True

    def take_up(self, play: Play[GameT]) -> None:
        """Make this the game in hand, and go to its page."""
        self.forget()
        self._generating.cancel()
        self.play, self._replayed, self.page.visiting = play, None, False
        self.services.store.hold(play)
        self.dailies.count_hints(self.play)
        self.services.window.notice.hide()
        self.services.window.show_page(self.page)

    def generate(
        self,
        make_level: Callable[[], str],
        title: str,
        options: OptionsT,
        level_id: str = "",
    ) -> None:
        """Make a level, and begin it."""
        self.prepare(
            make_level, lambda level: self.begin(self.start_for(level, title, options, level_id))
        )

    def _generate_daily(self, level: Daily) -> None:
        title = level.title(twists=self.spec.has_twists)
        self.generate(partial(self.spec.daily_level, level), title, self.usual_options(), level.id)

    def prepare(self, make_level: Callable[[], str], then: Callable[[str], object]) -> None:
        """Get a level ready off the UI thread. Drop it if the player has gone elsewhere by then."""
        asked_on = self.services.window.page

        def arrive(level: str) -> None:
            if self.services.window.page is asked_on:
                then(level)

        self._generating.start(lambda _: make_level(), arrive)

    def recover(self) -> None:
        """After an unexpected exception, rebuild the position from its record."""
        self.play.rebuild()
        self.services.store.save(self.play)
        # A fault in drawing would come back with every redraw, so each position gets only one.
        if self._redrawn != (self.play, len(self.play.events)):
            self._redrawn = (self.play, len(self.play.events))
            self.forget()
            self.refresh()

    def leave(self) -> None:
        """The page is going out of sight."""
        self.forget()

    # Playing

    @property
    def start(self) -> Start[OptionsT]:
        """What the game in hand began from."""
        return self.play.start

    @property
    def shown(self) -> Play[GameT]:
        """What is on the page: the game in hand, or an earlier step of it."""
        return self._replayed or self.play

    @property
    def replaying(self) -> bool:
        """Whether an earlier step is on show, so that no move can be made."""
        return self._replayed is not None

    def make(self, *moves: Move, sound: str = "") -> str | None:
        """Make moves, save them, and only then show them. A refusal is said, and returned."""
        self.dailies.count_hints(self.play)
        refusal = None
        before = len(self.play.events)
        try:
            for move in () if self.replaying else moves:
                self.play.make(move)
        except IllegalMove as error:
            refusal = str(error)
        if len(self.play.events) > before:
            self._changed(sound)
        if refusal is not None:
            self.refuse(refusal)
        return refusal

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done. The last word of a finished game stands."""
        if not self.shown.game.over:
            self.page.status.say(reason, Tone.REFUSAL)
            self.services.sounds.play("refuse")

    def undo(self) -> None:
        """Take the latest move back."""
        if self.play.can_undo and not self.replaying:
            self.play.undo()
            self._changed("lift")

    def redo(self) -> None:
        """Make the undone move again."""
        if self.play.can_redo and not self.replaying:
            self.dailies.count_hints(self.play)
            self.play.redo()
            self._changed("place")

    def note_hint(self) -> None:
        """Record that the player is being shown an answer."""
        self.play.note_hint()
        self.dailies.count_hints(self.play)
        self.services.store.save(self.play)
        self._show_offers()

    def refresh(self) -> None:
        """Bring the whole page up to date: the frame, then the game's own ``draw``."""
        page, play, live = self.page, self.play, not self.replaying
        ended, focused = not page.end_bar.isHidden(), page.focusWidget()
        page.subtitle.setText(play.start.title)
        page.undo.setEnabled(live and play.can_undo)
        page.redo.setEnabled(live and play.can_redo)
        page.hint.setEnabled(live and not play.game.over)
        page.show_bar(over=play.game.over, replaying=not live)
        self._show_offers()
        self.draw()
        # Left to itself, Qt hands the focus of a vanished control to whichever comes next.
        lost = focused is None or not (focused.isEnabled() and focused.isVisibleTo(page))
        if lost or ended != bool(live and play.result):
            page.take_focus()

    def _show_offers(self) -> None:
        self.page.hint.show_cost(star=self.hint_costs())
        if not self.replaying and (result := self.play.result):
            self.page.end_bar.show_result(result, self.onward_label(), self.review_cost())
        else:
            self.page.end_bar.show_result(None)

    def _count_time(self) -> None:
        """Add the thinking since the last move, as the game is put away."""
        if not self.play.game.over:
            self.play.seconds += self._time.lap()
            self.services.store.note_time(self.play)

    def _tries_before(self, play: Play[GameT]) -> Effort:
        """What went into a level before this play of it."""
        return self._earlier_tries.get(play.id, Effort())

    def _changed(self, sound: str) -> None:
        self.play.seconds += self._time.lap()
        self.services.store.save(self.play)
        if self.play.game.over:
            self.note_ending()
        self.forget()
        self.services.window.notice.withdraw_good_news()
        self.refresh()
        if result := self.play.result:
            sound = self.sound_of(result)
            self.dailies.praise(self.play)
        if sound:
            self.services.sounds.play(sound)

    # Replaying

    def replay(self) -> None:
        """Go through the game in hand from its start."""
        self.seek(0)
        self.page.take_focus()

    def seek(self, step: int) -> None:
        """Show one step of the game in hand."""
        steps = self.play.steps()
        self.forget()
        self.services.window.notice.withdraw_good_news()
        self._replayed = self.play.rewound(steps[step])
        self.page.replay_bar.show_step(step, len(steps) - 1, over=self.play.game.over)
        self.refresh()

    def leave_replay(self) -> None:
        """Return to the game as it stands."""
        self.take_up(self.play)

    # The rest of the frame

    @cached_property
    def _help(self) -> HelpPage:
        return HelpPage(self.spec.title, self._help_text)

    def _show_help(self) -> None:
        self.services.window.show_page(self._help)

    def copy_code(self, level: str, options: OptionsT, title: str = "") -> None:
        """Put the share code of a level of this game on the clipboard."""
        shared = self._game_class.json_forms.write_shared(options)
        self.services.copy_code(Shared(self.spec.name, level, shared, title))

    def _share_level(self) -> None:
        self.copy_code(self.start.level, self.start.options, self.title_of_copy())

    def _copy_result(self) -> None:
        """Share how the game went, even if another is in hand by the time that is known."""
        effort = self.dailies.effort(self.play, self._tries_before(self.play))

        def copy(play: Play[GameT]) -> None:
            if play.result:
                text = share_text(self.spec.title, play, play.result, effort)
                self.services.copy(text, "Your result is copied.")

        self.when_judged(copy)
