"""A list of people on the network, each with buttons."""

from collections.abc import Callable, Mapping

from PyQt5.QtWidgets import QWidget

from views.look.painting import CENTRE
from views.look.theme import SMALL
from views.widgets.boxes import STRETCH, Card, Group, Scroller, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Icon


class PersonRow(Card):
    """A name, where it is, and what can be done about it."""

    fill = "water"

    def __init__(self, name: str, where: str, *buttons: Button) -> None:
        """Line them up."""
        words = column(Label(name, bold=True), Label(where, SMALL, ink="muted"), gap=0)
        super().__init__(row(Icon("account-network", 2), (words, 1), *buttons, pad=0.5))


class PeopleList(Scroller):
    """A row stays while its key does, so that a newcomer moves nobody and takes no focus."""

    def __init__(self, spoken: str, when_empty: str) -> None:
        """Start empty."""
        self._rows: dict[object, QWidget] = {}
        self._column = column(gap=0.4)
        self._empty = Label(when_empty, SMALL, ink="muted", wrap=True, align=CENTRE)
        super().__init__(Group(column(self._column, (self._empty, 9), STRETCH, gap=0)))
        self.setAccessibleName(spoken)

    def show_rows(self, makers: Mapping[object, Callable[[], PersonRow]]) -> None:
        """Have a row for just these keys, making any that is new."""
        for key in self._rows.keys() - makers.keys():
            gone = self._rows.pop(key)
            gone.hide()
            gone.deleteLater()
        for key, make in makers.items():
            if key not in self._rows:
                self._rows[key] = make()
                self._column.add(self._rows[key])
                self._rows[key].show()
        self._empty.setVisible(not makers)
