"""The menus that sort and filter the shelves."""

from collections.abc import Mapping
from functools import partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QShortcut

from views.look.painting import set_tip
from views.pages.page import MenuButton


class Chooser(MenuButton):
    """A menu of which one line is chosen. A key steps through them."""

    chosen = pyqtSignal(str)

    def __init__(
        self, name: str, spoken: str, icon: str, key: str, options: Mapping[str, str]
    ) -> None:
        """Offer a line, named ``name_option``, for each option and its words."""
        super().__init__("", icon, name=name, spoken=spoken)
        self._spoken = spoken
        self._options = options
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
        self.choose(option)
        self.chosen.emit(option)

    def _step(self) -> None:
        options = list(self._options)
        self._pick(options[(options.index(self.value) + 1) % len(options)])
