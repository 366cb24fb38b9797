"""What the coach says of one shot, in a review, in a lesson, and while a bot is watched."""

from PyQt5.QtCore import Qt

from views.battleship.board.marks import GRADE_INKS
from views.battleship.scene import ShotRemark
from views.look.theme import SMALL, theme
from views.widgets.boxes import Box, Card, column
from views.widgets.label import Label
from views.widgets.screen_reader import announce


class Paragraph(Label):
    """Small text with room for so many lines, so that nothing moves when it changes."""

    def __init__(self, name: str, lines: int, ink: str = "ink", *, bold: bool = False) -> None:
        self._lines = lines
        super().__init__(
            size=SMALL, ink=ink, bold=bold, wrap=True, align=int(Qt.AlignLeft | Qt.AlignTop)
        )
        self.setObjectName(name)

    def restyle(self) -> None:
        super().restyle()
        self.setFixedHeight(self._lines * self.fontMetrics().lineSpacing() + theme().px(0.1))


class RemarkCard(Card):
    """A heading and a few lines, within an edge that has the colour of the grade."""

    def __init__(self, *under: Box) -> None:
        self._heading = Label(bold=True)
        self._words = Paragraph("lesson", 3)
        self._heading.setObjectName("lesson_heading")
        super().__init__(column(self._heading, self._words, *under, gap=0.25, pad=0.7))

    def announce(self, remark: ShotRemark) -> None:
        """Show a remark and, if it is a new one, have a screen reader say it."""
        if (remark.heading, remark.words) != (self._heading.text(), self._words.text()):
            announce(self, "\n".join([remark.heading, remark.words]))
        self.show_remark(remark)

    def show_remark(self, remark: ShotRemark) -> None:
        """Show a remark in silence."""
        self._heading.setText(remark.heading)
        self._words.setText(remark.words)
        self.edge = GRADE_INKS[remark.grade] if remark.grade else "line"
        self.update()
