"""A replay's bar that can play by itself."""

from PyQt5.QtCore import QTimer

from models.words import tr
from views.pages.game import ReplayBar

_STEP_MILLISECONDS = 600


class WalkBar(ReplayBar):
    """The slider that two boards follow. It moves on by itself, until it is touched."""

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
        self.leave.relabel(
            *((tr("Pause"), "pause") if self.timer.isActive() else (tr("Run"), "play"))
        )
