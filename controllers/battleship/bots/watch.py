"""Watching a bot: its game is recorded as fast as it plays, and shown at the watcher's pace."""

from dataclasses import replace
from functools import partial

from PyQt5.QtCore import QTimer

from controllers.battleship.bots.scene import watch_scene, watch_status
from controllers.services import Services
from controllers.worker import Task
from models.battleship.advice.review import Verdict
from models.battleship.arena.trial import Trial
from models.battleship.arena.watching import Broadcast, Ending, Recording
from models.battleship.rules import Shot
from models.classroom.watching import POLL_EVERY, modification_times, short_seed
from views.battleship.watch.page import WatchPage


class WatchController:
    """Runs the bot only while the page is on show, and again whenever its file is saved."""

    game: Recording

    def __init__(self, services: Services) -> None:
        self._services = services
        self.page = page = WatchPage()
        self._worker = services.worker.new_worker()
        self._hunting = Task(self._worker)
        self._judging = Task(services.worker.new_worker())
        self._wanted = 0
        self._playing = True
        self._modified: object = None
        self._step_timer = QTimer(page)
        self._poll_timer = QTimer(page)
        self._step_timer.timeout.connect(self._play_on)
        self._poll_timer.timeout.connect(self._poll_file)
        page.entered.connect(self._enter)
        page.left.connect(self._leave)
        page.play.activated.connect(self._play_or_pause)
        page.speed.chosen.connect(lambda _: self._step_timer.setInterval(page.pause))
        page.bar.sought.connect(self._seek)
        page.chart.shot_wanted.connect(lambda place: self._seek(place + 1))
        page.new.activated.connect(self._new_fleet)
        page.odds.activated.connect(self._draw)
        page.ships.activated.connect(self._draw)

    def watch(self, trial: Trial) -> None:
        """Show the last game of a trial, from its first shot."""
        self.game = Recording(trial)
        self._rewind()
        self.page.challenge.setVisible(not trial.submission)  # It would not be confined.
        self._services.window.show_page(self.page)

    @property
    def _shown(self) -> int:
        """How many shots are on show. After a reload, those that are wanted may be yet to come."""
        return min(self._wanted, len(self.game.shots))

    def _rewind(self) -> None:
        self._wanted = 0
        self._playing = True

    def _enter(self) -> None:
        """Run the bot, unless its game is all there."""
        self._poll_timer.start(POLL_EVERY)
        if self.game.ending and len(self.game.verdicts) == len(self.game.shots):
            self._draw()
        else:
            self._run()

    def _leave(self) -> None:
        for timer in (self._step_timer, self._poll_timer):
            timer.stop()
        for task in (self._hunting, self._judging):
            task.cancel()

    def _run(self) -> None:
        game = self.game = Recording(self.game.trial)
        broadcast = Broadcast(game.trial)
        self._modified = self._modification_times()

        def onlooker(shot: Shot, printed: str) -> None:
            self._worker.post(partial(self._add_shot, game, shot, printed))

        self._hunting.start(partial(broadcast.play, onlooker), self._end)
        self._judging.stream(broadcast.judge, self._add_verdict)
        self._draw()

    def _add_shot(self, game: Recording, shot: Shot, printed: str) -> None:
        game.shots.append(shot)
        game.printed.append(printed)
        self._draw()

    def _add_verdict(self, verdict: Verdict) -> None:
        self.game.verdicts.append(verdict)
        self._draw()

    def _end(self, ending: Ending) -> None:
        self.game.ending = ending
        self._draw()

    def _modification_times(self) -> object:
        """The state of the bot's files, if it has any."""
        file = self.game.trial.file
        return file and modification_times(file)

    def _poll_file(self) -> None:
        """Reload a file that was saved. A watcher who paused on the way stays at that shot."""
        if self._modification_times() != self._modified:
            if self._playing or not self.game.shots:
                self._rewind()
            self._run()
            self._services.sounds.play("place")

    def _new_fleet(self) -> None:
        self.watch(replace(self.game.trial, seed=short_seed()))

    def _play_or_pause(self) -> None:
        """Pause, or go on; at the end, from the start."""
        if self._ended:
            self._rewind()
        else:
            self._wanted = self._shown
            self._playing = not self._playing
        self._draw()

    @property
    def _ended(self) -> bool:
        return self.game.ending is not None and self._shown == len(self.game.shots)

    def _play_on(self) -> None:
        """Show the next shot, if there is one yet."""
        if self._wanted < len(self.game.shots):
            self._show(self._wanted + 1)

    def _seek(self, shots: int) -> None:
        """Pause after so many shots."""
        self._playing = False
        self._show(min(shots, len(self.game.shots)))

    def _show(self, shots: int) -> None:
        """Go to a moment. A single step on is seen and heard."""
        stepped = shots == self._shown + 1
        self._wanted = shots
        self._draw()
        if stepped and self._shown == shots and not (self._playing and self.page.hurried):
            self.page.show_landing()
            shot = self.game.shots[shots - 1]
            self._services.sounds.play("sunk" if shot.sunk else "hit" if shot.hit else "miss")

    def _draw(self) -> None:
        page = self.page
        game = self.game
        playing = self._playing and not self._ended
        if not (playing and self._poll_timer.isActive()):
            self._step_timer.stop()
        elif not self._step_timer.isActive():
            self._step_timer.start(page.pause)
        odds, ships = page.odds.isChecked(), page.ships.isChecked()
        page.show_scene(watch_scene(game, self._shown, playing=playing, odds=odds, ships=ships))
        words, tone = watch_status(game, self._shown, playing=playing)
        if words != page.status.text():
            page.status.say(words, tone)
