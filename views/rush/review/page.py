"""After a win: the player and a best student walk their routes in step."""

from PyQt5.QtCore import QTimer

from views.look.theme import SMALL
from views.pages.game import ReplayBar
from views.pages.page import Page
from views.rush.map.card import MapCard, bind_map_keys
from views.rush.map.walk_map import WalkMap
from views.rush.review.step_list import StepList
from views.widgets.boxes import Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label

_STEP_MILLISECONDS = 600


class RoutePanel(Group):
    """One route: on the map, and action by action."""

    def __init__(self, name: str, spoken: str, top: str, ink: str) -> None:
        """Name its parts ``name_map``, ``name_title`` and ``name_steps``, and dress its student."""
        self.map = WalkMap(f"{name}_map", f"{spoken} on the map", top, ink)
        self.map.live = False
        self.map.least_ems = 2.4
        self.title = Label(bold=True)
        self.title.setObjectName(f"{name}_title")
        self.steps = StepList(f"{name}_steps", f"{spoken}, action by action")
        self.action = Label(size=SMALL)
        self.action.setObjectName(f"{name}_action")
        card = MapCard(self.map, (column(self.title, self.action, gap=0), 1))
        super().__init__(column((card, 1), Card(row(self.steps, pad=0.4)), gap=0.5))


class WalkBar(ReplayBar):
    """The slider that both students follow. It moves on by itself, until it is touched."""

    def __init__(self) -> None:
        super().__init__()
        self.timer = QTimer(self)
        self.timer.setInterval(_STEP_MILLISECONDS)
        self.timer.timeout.connect(self._step_on)
        self.leave.setObjectName("walk")
        self.leave.bind("P")
        self.leave.activated.connect(lambda: self.walk(on=not self.timer.isActive()))
        self.sought.connect(lambda: self.walk(on=False))

    def show_step(self, step: int, last: int, *, over: bool = True) -> None:
        """Stand at one step."""
        super().show_step(step, last, over=over)
        self._label()

    def walk(self, *, on: bool) -> None:
        """Play, from the start if this is the end; or pause."""
        if on and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        if on:
            self.timer.start()
        else:
            self.timer.stop()
        self._label()

    def _step_on(self) -> None:
        """Make the next step, and stop after the last."""
        self.slider.setValue(self.slider.value() + 1)
        self.walk(on=self.slider.value() < self.slider.maximum())

    def _label(self) -> None:
        self.leave.relabel(*(("Pause", "pause") if self.timer.isActive() else ("Play", "play")))


class ReviewPage(Page):
    """Two routes side by side, over one slider."""

    def __init__(self) -> None:
        super().__init__("Rush")
        self.played = RoutePanel("played", "Your route", "jumper", "accent")
        self.best = RoutePanel("best", "A best route", "rival", "good")
        self.bar = WalkBar()
        self.slip = Button("Where par was lost", "alert-circle-outline", name="first_slip")
        self.slip.bind("S")
        self.tools.add(self.slip)
        self.body.add((row((self.played, 1), (self.best, 1)), 1), self.bar)
        self.bar.show()
        self.left.connect(lambda: self.bar.walk(on=False))
        bind_map_keys(self, self.played.map, self.best.map)

    def take_focus(self) -> None:
        """Start on the slider."""
        self.bar.slider.setFocus()
