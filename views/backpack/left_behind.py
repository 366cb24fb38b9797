"""The treasure that is left behind, with its sort and its filter."""

from collections.abc import Mapping
from functools import partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QShortcut

from models.backpack.item import RARITIES
from models.backpack.order import Order
from views.backpack.cards.grid import CardGrid
from views.backpack.cards.shapes import NAMED
from views.backpack.drop_zone import DropZone
from views.look.painting import set_tip
from views.pages.page import MenuButton
from views.widgets.boxes import column, row
from views.widgets.label import Label

ANY_RARITY = "All"


class Chooser(MenuButton):
    """A menu of which one line is chosen. A key steps through them."""

    chosen = pyqtSignal(str)

    def __init__(
        self, name: str, spoken: str, icon: str, key: str, options: Mapping[str, str]
    ) -> None:
        """Offer a line, named ``name_option``, for each option and its words."""
        super().__init__("", icon, name=name, spoken=spoken)
        self._spoken, self._options = spoken, options
        for option, words in options.items():
            line = f"{name}_{option.lower().replace(' ', '_')}"
            self.offer(words, line, partial(self._pick, option)).setCheckable(True)
        QShortcut(key, self).activated.connect(self._step)
        set_tip(self, f"{spoken} ({key})")
        self.choose(next(iter(options)))

    def choose(self, option: str) -> None:
        """Show this option as chosen, if it is on offer, without a signal."""
        if option in self._options:
            self.value = option
            self.relabel(self._options[option])
            self.setAccessibleName(f"{self._spoken}: {self._options[option]}")
            self.updateGeometry()
            for line, other in zip(self.choices.actions(), self._options, strict=True):
                line.setChecked(other == option)

    def _pick(self, option: str) -> None:
        """Signal the player's choice."""
        self.choose(option)
        self.chosen.emit(option)

    def _step(self) -> None:
        """Choose the next option."""
        options = list(self._options)
        self._pick(options[(options.index(self.value) + 1) % len(options)])


class LeftBehind(DropZone):
    """Where every item starts, and where one that is taken out goes."""

    def __init__(self) -> None:
        """Build it, bare."""
        super().__init__("ground", CardGrid(NAMED))
        self.title, self._heading = Label(bold=True), ""
        orders = {
            Order.VALUE.value: "Value",
            Order.WEIGHT.value: "Weight",
            Order.VALUE_PER_KG.value: "Value per kg",
        }
        rarities = {rarity: rarity for rarity in (ANY_RARITY, *RARITIES)}
        self.sort = Chooser("sort", "Sort by", "sort", "S", orders)
        self.filter = Chooser("filter", "Show rarity", "filter-variant", "F", rarities)
        heading = row((self.title, 1), self.sort, self.filter, gap=0.3)
        self.setLayout(column(heading, (self.card_grid, 1), gap=0.45, pad=0.55))

    def show_heading(self, hidden: int, *, offered: bool, hinted: bool) -> None:
        """Say that a packed item can be left here, or how many cards the filter hides."""
        self.show_edge("gold" if hinted else "", "good" if offered else "")
        words = f"Left behind · {hidden} hidden" if hidden else "Treasure left behind"
        if offered or hinted:
            words = "Hint: leave it here" if hinted else "Leave it here"
        if words == self._heading:
            return
        self._heading = words
        self.title.setText(words)
        self.title.set_ink("gold" if hinted else "good" if offered else "ink")
        self.setAccessibleName(words)
