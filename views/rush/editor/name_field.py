"""A field for one name."""

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QLineEdit


class NameField(QLineEdit):
    """Hands over what was typed once, on Enter or when the focus leaves."""

    named = pyqtSignal(str)

    def __init__(self, name: str, spoken: str) -> None:
        """Show the spoken name while it is empty."""
        super().__init__()
        self._standing = ""
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setPlaceholderText(spoken)
        self.editingFinished.connect(self._hand_over)

    def show_name(self, name: str) -> None:
        """Show the name that stands, which is what a refused or abandoned one goes back to."""
        self._standing = name
        self.abandon()

    def abandon(self) -> None:
        """Drop whatever has been typed."""
        self.setText(self._standing)
        self.setCursorPosition(0)

    def begin_typing(self) -> None:
        """Take the focus, ready to be typed over."""
        if self.isVisible():
            self.setFocus()
            self.selectAll()

    def _hand_over(self) -> None:
        typed = self.text().strip()
        self.abandon()
        if typed and typed != self._standing:
            self.named.emit(typed)
