"""A card over the board, which explains a twist when it is first met."""

from collections.abc import Sequence

from PyQt5.QtCore import QEvent, QObject, Qt, pyqtSignal
from PyQt5.QtWidgets import QWidget

from views.look.theme import theme
from views.pages.help import Rule, rule_row
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.screen_reader import announce

_WIDEST_EMS = 42


class Explainer(Card):
    """It floats over the board, and holds no input back."""

    edge = "accent"
    understood = pyqtSignal()

    def __init__(self, board: QWidget, down: float) -> None:
        """Start hidden, a share of the way down the board."""
        self._rules = Group(column())
        self._frame = column(self._rules, gap=0.3, pad=0.6)
        super().__init__(self._frame)
        got_it = Button("Got it", "check", name="got_it", primary=True)
        got_it.setFocusPolicy(Qt.TabFocus)
        got_it.pressed_once.connect(self.understood)
        self._frame.add(row(Label("Something new", bold=True), STRETCH, got_it))
        self._board, self._down = board, down
        self.setObjectName("explainer")
        self.setAttribute(Qt.WA_NoMousePropagation)
        self.setParent(board)
        self.hide()
        board.installEventFilter(self)

    def explain(self, rules: Sequence[Rule]) -> None:
        """Show these rules or, for none, hide."""
        if rules:
            old, self._rules = self._rules, Group(column(*map(rule_row, rules), gap=0.3))
            self._frame.replaceWidget(old, self._rules)
            old.hide()
            old.deleteLater()
            self._rules.show()
            self.setAccessibleName(said := " ".join(text for _, text in rules))
            announce(self, said)
            self._place()
            self.raise_()
        self.setVisible(bool(rules))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the board's size."""
        if event.type() == QEvent.Resize:
            self._place()
        return False

    def _place(self) -> None:
        """Stand midway between the board's sides."""
        board, margin = self._board, theme().px(0.5)
        width = min(theme().px(_WIDEST_EMS), board.width() - 2 * margin)
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry(
            (board.width() - width) // 2,
            round((board.height() - height - margin) * self._down),
            width,
            height,
        )
