"""Where two people at one screen give their names."""

from PyQt5.QtCore import pyqtSignal

from models.battleship.battle.setup import LONGEST_NAME, Duel
from models.words import tr
from views.battleship.network.field import LineField
from views.widgets.boxes import Group, row


class NameFields(Group):
    """Signals both names whenever one has been edited."""

    renamed = pyqtSignal(str, str)

    def __init__(self) -> None:
        self._one = LineField("name_0", tr("Player 1's name"), LONGEST_NAME, tr("Player 1's name"))
        self._other = LineField(
            "name_1", tr("Player 2's name"), LONGEST_NAME, tr("Player 2's name")
        )
        self._shown = ("", "")
        super().__init__(row(self._one, self._other, gap=0.4), width=22)
        for field in (self._one, self._other):
            field.editingFinished.connect(self._tell)

    def show_duel(self, duel: Duel) -> None:
        """Show the names in force, without disturbing one that is being typed."""
        if duel.names != self._shown:
            self._shown = duel.names
            self._one.setText(duel.names[0])
            self._other.setText(duel.names[1])

    def _tell(self) -> None:
        self.renamed.emit(self._one.text(), self._other.text())
