"""What the coach says of one shot, in the review and while a bot is watched."""

from PyQt5.QtCore import Qt

from views.battleship.board.marks import GRADE_INKS
from views.battleship.scene import Lesson
from views.look.theme import SMALL, theme
from views.widgets.boxes import Box, Card, column
from views.widgets.label import Label


class Paragraph(Label):
    """Small text with room for so many lines, so that nothing moves when it changes."""

    def __init__(self, name: str, lines: int, ink: str = "ink") -> None:
        self._lines = lines
        super().__init__(size=SMALL, ink=ink, wrap=True, align=int(Qt.AlignLeft | Qt.AlignTop))
        self.setObjectName(name)

    def restyle(self) -> None:
        """Follow the em."""
        super().restyle()
        self.setFixedHeight(self._lines * self.fontMetrics().lineSpacing() + theme().px(0.1))


class LessonCard(Card):
    """A heading and a few lines, within an edge that has the colour of the grade."""

    def __init__(self, *under: Box) -> None:
        self._heading, self._words = Label(bold=True), Paragraph("lesson", 3)
        self._heading.setObjectName("lesson_heading")
        super().__init__(column(self._heading, self._words, *under, gap=0.25, pad=0.7))

    def shows(self, lesson: Lesson) -> bool:
        """Whether these words are on show already."""
        return (lesson.heading, lesson.words) == (self._heading.text(), self._words.text())

    def show_lesson(self, lesson: Lesson) -> None:
        """Show another."""
        self._heading.setText(lesson.heading)
        self._words.setText(lesson.words)
        self.edge = GRADE_INKS[lesson.grade] if lesson.grade else "line"
        self.update()
