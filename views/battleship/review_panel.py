"""The review's figures: the chart, the costliest shots and the luck."""

from collections.abc import Sequence

from PyQt5.QtCore import pyqtSignal

from models.battleship.advice.review import Verdict
from views.look.theme import SMALL
from views.widgets.boxes import Card, column
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.line_chart import LineChart

_COSTLIEST = 3


class ShotReviewPanel(Card):
    """Fills in as the verdicts arrive."""

    shot_wanted = pyqtSignal(int)

    def __init__(self) -> None:
        """Start empty."""
        self._heading = Label(bold=True)
        self._chart = LineChart("Working out the odds…", "%")
        self._luck = Label(size=SMALL, wrap=True)
        self._luck.setObjectName("luck")
        self._costly_heading = Label(bold=True)
        self._costly: Sequence[int] = ()
        self._buttons = [Button(name=f"costly_{n}", text="…") for n in range(_COSTLIEST)]
        parts = (self._heading, (self._chart, 1), self._luck, self._costly_heading)
        super().__init__(column(*parts, *self._buttons, gap=0.4, pad=0.8))
        for number, button in enumerate(self._buttons):
            button.pressed_once.connect(lambda n=number: self.shot_wanted.emit(self._costly[n]))

    def show_chart(
        self, heading: str, verdicts: Sequence[Verdict], shots: int, at: int | None
    ) -> None:
        """Chart the verdicts so far, of so many shots, with one of them marked."""
        self._heading.setText(heading)
        series = {
            "Taken": [verdict.chance * 100 for verdict in verdicts],
            "Best on offer": [verdict.best_chance * 100 for verdict in verdicts],
        }
        self._chart.show_series(series, steps=shots, cursor=at)

    def show_findings(self, luck: str, costly: Sequence[tuple[int, Verdict]] | None) -> None:
        """Show the luck and the costliest shots, each with its place from 0; None until known."""
        self._luck.setText(luck)
        self._costly = [place for place, _ in costly or ()]
        self._costly_heading.setText(
            "Every shot was the best" if costly == [] else "Costliest shots"
        )
        for number, button in enumerate(self._buttons):
            button.setVisible(costly is None or number < len(costly))
            button.setEnabled(costly is not None)
            button.relabel(_words(*costly[number]) if costly and number < len(costly) else "…")


def _words(place: int, verdict: Verdict) -> str:
    """For example ``Shot 7: A1 at 5%, not E6 at 48%``."""
    taken, best = verdict.shot.cell.label, verdict.better.label
    chance, best_chance = verdict.chance, verdict.best_chance
    return f"Shot {place + 1}: {taken} at {chance:.0%}, not {best} at {best_chance:.0%}"
