"""A card beside the board, which explains a twist when it is first met."""

from PyQt5.QtCore import Qt, pyqtSignal

from models.words import tr
from views.pages.help import Rule
from views.widgets.boxes import STRETCH, Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Illustration
from views.widgets.screen_reader import announce


class Explainer(Card):
    """It is there from the start of a level until it is put away, so that it covers nothing."""

    edge = "accent"
    understood = pyqtSignal()

    def __init__(self) -> None:
        self._picture = Illustration(lambda _painter, _box: None, 9.6, 5)
        self._words = Label(wrap=True)
        got_it = Button(tr("Got it"), "check", name="got_it", primary=True)
        got_it.setFocusPolicy(Qt.TabFocus)
        words = column(
            STRETCH, Label(tr("Something new"), bold=True), self._words, STRETCH, gap=0.1
        )
        super().__init__(row(self._picture, (words, 1), got_it, gap=0.8, pad=0.45))
        self.setObjectName("explainer")
        got_it.activated.connect(self.understood)

    def explain(self, rule: Rule | None) -> None:
        """Show a rule or, for none, hide."""
        self.setVisible(rule is not None)
        if rule:
            self._picture.show_drawing(rule[0])
            words = tr(rule[1])
            self._words.setText(words)
            self.setAccessibleName(words)
            announce(self, words)
