"""The coach's cards: the accuracy, the chart and the shot on show. Under them, a word on hiding."""

from views.battleship.review.figures import AccuracyDial, GradeCounts, ShotChart
from views.battleship.review.lesson import LessonCard, Paragraph
from views.battleship.scene import CoachScene
from views.look.theme import SMALL
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Icon
from views.widgets.screen_reader import announce

_PAD = 0.7


class CoachPanel(Group):
    """Fills in as the verdicts arrive."""

    def __init__(self) -> None:
        self._dial, self.chart = AccuracyDial(), ShotChart()
        self._summary = Paragraph("review_summary", 2, "muted")
        self._counts = GradeCounts()
        self._hiding = Paragraph("hiding", 2, "muted")
        self.show_me = Button("Show me", "eye-outline", name="show_me")
        self.next_mistake = Button("Next mistake", "arrow-right", name="next_mistake", primary=True)
        self.other_player = Button("Other player", "account-switch-outline", name="other_player")
        self.show_me.bind("S")
        self.next_mistake.bind("N")
        counts = row(self._counts, STRETCH, gap=0)
        verdict = column(Label("Accuracy", bold=True), self._summary, counts, gap=0.15)
        title = Label("Each shot's chance, in front of the best one", SMALL, bold=True)
        buttons = row(self.next_mistake, self.show_me, STRETCH, self.other_player, gap=0.4)
        self._lesson = LessonCard(buttons)
        cards = (
            Card(row(self._dial, (verdict, 1), gap=1, pad=_PAD)),
            (Card(column(title, (self.chart, 1), gap=0, pad=_PAD)), 1),
            self._lesson,
            row(Icon("eye-off-outline", 1.4, "muted"), (self._hiding, 1)),
        )
        super().__init__(column(*cards, gap=0.5))

    def show_coach(self, scene: CoachScene) -> None:
        """Show all that the coach has so far."""
        lesson = scene.lesson
        self._dial.show_accuracy(scene.accuracy)
        self._summary.setText(scene.summary)
        self._counts.show_verdicts(scene.verdicts)
        self.chart.show_verdicts(scene.verdicts, scene.shots, scene.at)
        if not self._lesson.shows(lesson):
            announce(self._lesson, f"{lesson.heading}. {lesson.words}")
        self._lesson.show_lesson(lesson)
        self._hiding.setText(scene.hiding)
        self.show_me.setEnabled(lesson.unsolved)
        self.next_mistake.setEnabled(any(verdict.is_lesson for verdict in scene.verdicts))
        self.other_player.setVisible(bool(scene.other_player))
        self.other_player.relabel(scene.other_player or "Other player")
