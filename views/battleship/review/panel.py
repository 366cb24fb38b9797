"""The coach's cards: where the shots went, a chart of them, and the one on show."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import pyqtSignal

from models.battleship.advice.lessons import LESSONS, Topic
from models.battleship.advice.remarks import volley_name
from models.battleship.advice.review import MOMENTS
from models.words import tr
from views.battleship.review.figures import ShotChart, WasteFigure
from views.battleship.review.remark import Paragraph, RemarkCard
from views.battleship.scene import CoachScene, GameFindings
from views.look.painting import RIGHT, set_tip
from views.look.theme import SMALL
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.keys import bind_keys
from views.widgets.label import Label

_PAD = 0.6


class CoachPanel(Group):
    """Fills in as the verdicts arrive."""

    moment_wanted = pyqtSignal(int)
    """The place in the game of one of the costliest volleys."""
    lesson_wanted = pyqtSignal(Topic)

    def __init__(self) -> None:
        self._findings = GameFindings(None, ("", "", ""))
        self._at = 0
        self.chart = ShotChart()
        self._result = Label(size=SMALL, ink="muted", align=RIGHT)
        self._result.setObjectName("review_summary")
        self._chart_title = Label(size=SMALL, bold=True)
        title = row(self._chart_title, (self._result, 1))
        chart = Card(column(title, (self.chart, 1), gap=0, pad=_PAD))
        cards = (self._build_findings(), (chart, 1), self._build_remark(), self._build_foot())
        super().__init__(column(*cards, gap=0.4))
        self._lesson.activated.connect(lambda: self.lesson_wanted.emit(self._findings.topic))
        for number, button in enumerate(self._moments):
            button.activated.connect(partial(self._ask_for_moment, number))
        bind_keys(self, lambda: self._ask_for_moment(self._next_moment), "N")

    def _build_findings(self) -> Card:
        self._wasted = WasteFigure()
        self._lines = [Label(size=SMALL) for _ in self._findings.lines]
        for label, name in zip(self._lines, ("searching", "finishing", "luck"), strict=True):
            label.setObjectName(f"review_{name}")
        self._advice = Paragraph("advice", 2, bold=True)
        self._lesson = Button(
            tr("Practise this"), "school-outline", name="open_lesson", primary=True
        )
        figures = row((self._wasted, 1), (column(*self._lines, gap=0), 1), gap=0.6)
        return Card(column(figures, row((self._advice, 1), self._lesson), gap=0.3, pad=_PAD))

    def _build_remark(self) -> RemarkCard:
        self._costliest = Label(tr("Try again:"), SMALL, ink="muted")
        self._moments = [Button(name=f"moment_{number}") for number in range(MOMENTS)]
        self.show_me = Button(tr("Show me"), "eye-outline", name="show_me")
        self.show_me.bind("S")
        self._remark = RemarkCard(
            row(self._costliest, *self._moments, STRETCH, self.show_me, gap=0.4)
        )
        return self._remark

    def _build_foot(self) -> Group:
        self._hiding = Paragraph("hiding", 2, "muted")
        self.other_player = Button(icon="account-switch-outline", name="other_player")
        return Group(row((self._hiding, 1), self.other_player))

    def show_coach(self, scene: CoachScene) -> None:
        """Show all that the coach has so far."""
        self._at = scene.at
        self._show_findings(scene.findings)
        self._show_moments(scene.findings.moments, salvo=scene.salvo)
        title = tr("What each salvo wasted") if scene.salvo else tr("What each shot wasted")
        self._chart_title.setText(title)
        self.chart.show_verdicts(scene.verdicts, scene.volleys, scene.at)
        self._remark.announce(scene.remark)
        self._hiding.setText(scene.hiding)
        self.show_me.setVisible(scene.remark.unsolved)
        self.other_player.setVisible(bool(scene.other_player))
        self.other_player.relabel(tr("Review {name}", name=scene.other_player))

    def focus_next_moment(self) -> None:
        """Make the next of the costliest volleys one key."""
        self._moments[self._next_moment].setFocus()

    def _show_findings(self, findings: GameFindings) -> None:
        self._findings = findings
        self._wasted.show_wasted(findings.wasted)
        for label, line in zip(self._lines, findings.lines, strict=True):
            label.setText(line)
        self._result.setText(findings.result)
        self._advice.setText(findings.advice)
        self._lesson.setVisible(findings.topic is not None)
        if findings.topic:
            about = tr("Lesson: {title}", title=tr(LESSONS[findings.topic].title))
            self._lesson.setAccessibleName(about)
            set_tip(self._lesson, about)

    def _show_moments(self, moments: Sequence[int], *, salvo: bool) -> None:
        self._costliest.setVisible(bool(moments))
        for number, button in enumerate(self._moments):
            button.setVisible(number < len(moments))
        for place, button in zip(moments, self._moments, strict=False):
            button.relabel(volley_name(place + 1, salvo=salvo), primary=place == self._at)

    @property
    def _next_moment(self) -> int:
        moments = self._findings.moments
        return (moments.index(self._at) + 1) % len(moments) if self._at in moments else 0

    def _ask_for_moment(self, number: int) -> None:
        if self._findings.moments:
            self.moment_wanted.emit(self._findings.moments[number])
