"""A list of people on the network, each with buttons."""

from collections.abc import Callable, Mapping

from PyQt5.QtWidgets import QWidget

from views.battleship.cover import paint_cover
from views.look.theme import SMALL
from views.widgets.boxes import STRETCH, Card, Group, Scroller, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Icon, Picture


class PersonRow(Card):
    """A name, where it is, and what can be done about it."""

    def __init__(self, name: str, where: str, *buttons: Button) -> None:
        words = column(Label(name, bold=True), Label(where, SMALL, ink="muted"), gap=0)
        super().__init__(row(Icon("account-network", 2), (words, 1), *buttons, pad=0.5))


class PeopleList(Picture):
    """Rows afloat on the sea. Each stays while its key does, so a newcomer moves nobody."""

    def __init__(self, spoken: str, when_empty: str) -> None:
        super().__init__(paint_cover, spoken)
        self._rows: dict[object, QWidget] = {}
        self._column = column(gap=0.4)
        self._empty = Card(row(Icon("radar", 2), (Label(when_empty, wrap=True), 1), pad=0.5))
        rows = Group(column(self._column, self._empty, STRETCH, gap=0))
        self.setLayout(column(Scroller(rows), pad=0.6))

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
