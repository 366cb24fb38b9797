"""A grid of item buttons that scrolls when it has to."""

from collections.abc import Sequence

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QSizePolicy

from views.look.theme import Themed, theme
from views.rush.panels.item_button import ButtonFace, ItemButton
from views.widgets.boxes import STRETCH, Group, Scroller, column
from views.widgets.label import Label

KEYS = "123456789"
MOST_BUTTONS = 60
"""A room with more kinds of item than this offers the rest as these are taken."""


class ItemGrid(Scroller, Themed):
    """The buttons are kept and used again, and the first nine answer to the digits."""

    chosen = pyqtSignal(str)

    def __init__(self) -> None:
        """The label ``bare`` shows while there is nothing on it."""
        grid = QGridLayout()
        label = Label(ink="muted")
        super().__init__(Group(column(label, grid, STRETCH, gap=0)))
        self._grid = grid
        self.bare = label
        self._columns = 1
        self._buttons: list[ItemButton] = []
        self._live = False
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        self.restyle()

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        self._grid.setSpacing(theme().px(0.3))
        self._keep_room()

    def _keep_room(self) -> None:
        """Have room for two rows in play. Afterwards one will do, since a bar needs the height."""
        row = theme().px(2.4)
        self.setMinimumHeight(2 * row + self._grid.spacing() if self._live else row)

    def show_faces(self, faces: Sequence[ButtonFace], columns: int, *, live: bool) -> None:
        """Show a button for each face."""
        placed = len(self._buttons) if columns == self._columns else 0
        self._columns = columns
        self._live = live
        self._keep_room()
        self.bare.setVisible(not faces)
        while len(self._buttons) < len(faces):
            self._buttons.append(self._new_button(len(self._buttons)))
        for number, button in enumerate(self._buttons):
            if number >= placed:
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(number, columns))
            button.show_face(faces[number] if number < len(faces) else ButtonFace(), live=live)
            button.setVisible(number < len(faces))
            if button.face.alert == "gold":
                self.ensureWidgetVisible(button, 0, 0)

    def press(self, number: int) -> None:
        """Press the button in one place, counted from 0, if there is one."""
        if number < len(self._buttons) and self._buttons[number].isVisible():
            self._buttons[number].click()

    def _new_button(self, number: int) -> ItemButton:
        """The button for one place. Tab reaches it just after the one before."""
        button = ItemButton(KEYS[number : number + 1])
        button.setParent(self.widget())
        button.activated.connect(lambda: self.chosen.emit(button.face.item))
        if self._buttons:
            self.setTabOrder(self._buttons[-1], button)
        return button
