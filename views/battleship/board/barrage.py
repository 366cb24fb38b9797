"""The timetable of the shots that are in the air. The game itself never waits for them."""

from collections.abc import Mapping
from enum import Enum, auto

from PyQt5.QtCore import QEasingCurve, QRect, pyqtSignal
from PyQt5.QtWidgets import QWidget

from models.battleship.rules import Cell
from views.look.motion import Motion

FLIGHT, BURST = 190, 520
"""In milliseconds: a shell's time in sight, and that of its splash or blast."""


class Phase(Enum):
    """How far a shot has come."""

    AIMED = auto()
    FLYING = auto()
    BURSTING = auto()
    OVER = auto()


class Barrage(Motion):
    """Runs at an even pace until the last shot has burst."""

    landed = pyqtSignal(list)
    """The cells of shots that had to wait their turn, as they come down."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.launches: Mapping[Cell, int] = {}
        """When the shell for each cell comes into sight."""
        self._awaited: list[Cell] = []
        self.setEasingCurve(QEasingCurve.Linear)
        self.valueChanged.connect(self._tell_of_landings)

    def launch(self, launches: Mapping[Cell, int], area: QRect) -> None:
        """Fire at these cells at these times. Any shot that was still in the air is over."""
        self.end()
        if launches:
            self.launches = launches
            self.setDuration(max(launches.values()) + FLIGHT + BURST)
            self.play(area)
            self._awaited = [cell for cell, at in launches.items() if at and self.progress < 1]

    def end(self) -> None:
        """Let every shot be over at once."""
        self.launches = {}
        self._awaited = []
        if self.state() == Motion.Running:
            self.setCurrentTime(self.duration())

    def phase(self, cell: Cell) -> tuple[Phase, float]:
        """The phase of the shot at a cell, and how much of that phase has passed."""
        if cell not in self.launches or self.progress == 1:
            return Phase.OVER, 1.0
        age = self.currentTime() - self.launches[cell]
        if age < FLIGHT:
            return (Phase.AIMED, 0.0) if age < 0 else (Phase.FLYING, age / FLIGHT)
        return (Phase.BURSTING, (age - FLIGHT) / BURST) if age < FLIGHT + BURST else (Phase.OVER, 1)

    def has_landed(self, cell: Cell) -> bool:
        """Whether the shot at a cell has come down."""
        return self.phase(cell)[0] in (Phase.BURSTING, Phase.OVER)

    def _tell_of_landings(self) -> None:
        """Signal the awaited shots that have come down since the last frame."""
        if down := list(filter(self.has_landed, self._awaited)):
            self._awaited = [cell for cell in self._awaited if cell not in down]
            self.landed.emit(down)
