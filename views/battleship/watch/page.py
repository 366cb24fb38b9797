"""A bot's hunt: the sea, what the coach makes of each shot, and what the bot printed."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QBoxLayout

from models.battleship.advice.review import Verdict
from models.words import tr, tr_noop
from views.battleship.board.barrage import FLIGHT
from views.battleship.board.frame import BoardFrame
from views.battleship.board.guess_panel import GuessPanel
from views.battleship.review.figures import ShotChart, WasteFigure
from views.battleship.review.remark import RemarkCard
from views.battleship.scene import FramedSea, ShotRemark
from views.pages.game import ReplayBar
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Box, Card, column, row
from views.widgets.buttons import Button, Choice, Switch
from views.widgets.tail import Printout

SPEEDS = (
    ("slow", tr_noop("Slow"), 1500),
    ("normal", tr_noop("Normal"), 600),
    ("fast", tr_noop("Fast"), 80),
)
"""A key, its word, and the milliseconds from one shot to the next."""

_LEAST_BARS = 30


class WatchScene(NamedTuple):
    """All of the page, but for the status line."""

    title: str
    sea: FramedSea
    shown: int
    """How many of the shots are on the sea."""
    shots: int
    playing: bool
    verdicts: Sequence[Verdict]
    wasted: float | None
    remark: ShotRemark
    printed: str


class WatchPage(Page):
    """Draws the scene that it is handed."""

    def __init__(self) -> None:
        super().__init__(tr("Watch a bot"))
        self.odds = Switch(tr("Odds"), name="show_odds")
        self.ships = Switch(tr("Ships"), name="show_ships")
        self.new = Button(tr("New fleet"), "plus", name="new")
        self.challenge = Button(tr("Play against it"), "sword-cross", name="play_bot")
        self.odds.setChecked(True)
        self.odds.bind("O")
        self.ships.bind("S")
        self.new.bind(QKeySequence.New)
        self.tools.add(self.odds, self.ships, self.new, self.challenge)
        self._sea = BoardFrame(GuessPanel())
        self.body.add(
            (row((self._sea, 1), (self._build_cards(), 1), gap=0.8), 1), self._build_bar()
        )
        self.bar.show()
        self.setTabOrder(self._printout, self.play)

    def _build_cards(self) -> Box:
        """The grades of the whole game, the shot on show, and the printing."""
        self._wasted = WasteFigure()
        self.chart = ShotChart()
        self._remark = RemarkCard()
        self._printout = Printout(
            tr("What the bot printed"), tr("What the bot prints is shown here, shot by shot.")
        )
        game = row(column(STRETCH, self._wasted, STRETCH), (self.chart, 1), pad=0.55)
        return column((Card(game), 1), self._remark, (self._printout, 1), gap=0.4)

    def _build_bar(self) -> ReplayBar:
        """The bar of a replay, with play and its speed in place of the way out."""
        self.bar = ReplayBar()
        self.play = Button(icon="pause", name="play_pause", spoken=tr("Pause"), primary=True)
        self.speed = Choice("speed", tr("Speed"), {key: tr(words) for key, words, _ in SPEEDS})
        self.speed.choose("normal")
        self.play.bind("P")
        self.bar.leave.hide()
        parts = cast(QBoxLayout, self.bar.layout())
        parts.insertWidget(0, self.play)
        parts.addWidget(self.speed)
        return self.bar

    @property
    def pause(self) -> int:
        """The milliseconds from one shot to the next, at the chosen speed."""
        return next(pause for key, _, pause in SPEEDS if key == self.speed.value)

    def show_scene(self, scene: WatchScene) -> None:
        """Show a moment of the hunt."""
        self.subtitle.setText(scene.title)
        self._sea.show_sea(scene.sea)
        self._wasted.show_wasted(scene.wasted)
        self.chart.show_verdicts(
            scene.verdicts, max(_LEAST_BARS, scene.shots), max(0, scene.shown - 1)
        )
        self._remark.show_remark(scene.remark)
        self._printout.show_text(scene.printed)
        self.bar.show_count(scene.shown, 0, scene.shots, tr_noop("Shot {step} of {last}"))
        self.play.relabel("", "pause" if scene.playing else "play")
        self.play.setAccessibleName(tr("Pause") if scene.playing else tr("Run"))

    def show_landing(self) -> None:
        """Let the latest shot be seen to land."""
        canvas = self._sea.board.canvas
        canvas.launch(dict.fromkeys(canvas.sea.latest, 0), heading=1)

    @property
    def hurried(self) -> bool:
        """Whether shots follow too fast for each to be seen and heard landing."""
        return self.pause < FLIGHT

    def take_focus(self) -> None:
        """Make Space play and pause."""
        self.play.setFocus()
