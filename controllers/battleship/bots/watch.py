"""Watching a bot: its game is recorded as fast as it plays, and shown at the watcher's pace."""

from dataclasses import replace
from functools import partial

from PyQt5.QtCore import QTimer

from controllers.battleship.bots.scene import watch_scene, watch_status
from controllers.services import Services
from controllers.worker import Task
from models.battleship.advice.review import Verdict
from models.battleship.arena.trial import Trial
from models.battleship.arena.watching import Broadcast, Ending, Recording, edition, short_seed
from models.battleship.bots.bot_name import BotName
from models.battleship.rules import Shot
from views.battleship.watch.page import WatchPage

_LOOK_EVERY = 400
"""Milliseconds. Asking sees a save by any editor and on any drive, which being told does not."""


class WatchController:
    """Runs the bot only while the page is on show, and again whenever its file is saved."""

    game: Recording

    def __init__(self, services: Services) -> None:
        self._services, self.page = services, (page := WatchPage())
        self._worker = services.worker.new_worker()
        self._hunting, self._judging = Task(self._worker), Task(services.worker.new_worker())
        self._wanted, self._playing = 0, True
        self._edition: object = None
        self._beat, self._lookout = QTimer(page), QTimer(page)
        self._beat.timeout.connect(self._play_on)
        self._lookout.timeout.connect(self._look_at_file)
        page.entered.connect(self._enter)
        page.left.connect(self._leave)
        page.play.activated.connect(self._play_or_pause)
        page.speed.chosen.connect(lambda _: self._beat.setInterval(page.pause))
        page.bar.sought.connect(self._seek)
        page.chart.shot_wanted.connect(lambda place: self._seek(place + 1))
        page.new.activated.connect(self._new_fleet)
        page.odds.activated.connect(self._draw)
        page.ships.activated.connect(self._draw)

    def watch(self, trial: Trial) -> None:
        """Show the last game of a trial, from its first shot."""
        self.game, self._wanted, self._playing = Recording(trial), 0, True
        self._services.window.show_page(self.page)

    @property
    def _shown(self) -> int:
        """How many shots are on show. After a reload, those that are wanted may be yet to come."""
        return min(self._wanted, len(self.game.shots))

    def _enter(self) -> None:
        """Run the bot, unless its game is all there."""
        self._lookout.start(_LOOK_EVERY)
        if self.game.ending and len(self.game.verdicts) == len(self.game.shots):
            self._draw()
        else:
            self._run()

    def _leave(self) -> None:
        for timer in (self._beat, self._lookout):
            timer.stop()
        for errand in (self._hunting, self._judging):
            errand.cancel()

    def _run(self) -> None:
        game = self.game = Recording(self.game.trial)
        broadcast, self._edition = Broadcast(game.trial), self._edition_now()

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

    def _edition_now(self) -> object:
        """The state of the bot's files, if it has any."""
        file = BotName.read(self.game.trial.shooter).path
        return file and edition(file)

    def _look_at_file(self) -> None:
        """Reload a file that was saved. A watcher who paused on the way stays at that shot."""
        if self._edition_now() != self._edition:
            if self._playing or not self.game.shots:
                self._wanted, self._playing = 0, True
            self._run()
            self._services.sounds.play("place")

    def _new_fleet(self) -> None:
        self.watch(replace(self.game.trial, seed=short_seed()))

    def _play_or_pause(self) -> None:
        """Pause, or go on; at the end, from the start."""
        if self._ended:
            self._wanted, self._playing = 0, True
        else:
            self._wanted, self._playing = self._shown, not self._playing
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
        stepped, self._wanted = shots == self._shown + 1, shots
        self._draw()
        if stepped and self._shown == shots and not (self._playing and self.page.hurried):
            self.page.show_landing()
            shot = self.game.shots[shots - 1]
            self._services.sounds.play("sunk" if shot.sunk else "hit" if shot.hit else "miss")

    def _draw(self) -> None:
        page, game, playing = self.page, self.game, self._playing and not self._ended
        if not (playing and self._lookout.isActive()):
            self._beat.stop()
        elif not self._beat.isActive():
            self._beat.start(page.pause)
        odds, ships = page.odds.isChecked(), page.ships.isChecked()
        page.show_scene(watch_scene(game, self._shown, playing=playing, odds=odds, ships=ships))
        words, tone = watch_status(game, self._shown, playing=playing)
        if words != page.status.text():
            page.status.say(words, tone)
