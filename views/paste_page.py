"""The page that takes a share code."""

from PyQt5.QtWidgets import QPlainTextEdit

from views.boxes import STRETCH, row
from views.buttons import Button
from views.page import Page


class PastePage(Page):
    """A box for the code, and a button to play it."""

    def __init__(self) -> None:
        """Build it, empty."""
        super().__init__("Paste a code")
        self.code = QPlainTextEdit()
        self.code.setObjectName("code")
        self.code.setAccessibleName("Share code")
        self.code.setPlaceholderText("RECESS1-…")
        self.code.setTabChangesFocus(True)
        self.play = Button("Play", "play", name="play_code", primary=True)
        self.play.bind("Ctrl+Return")
        self.body.add((self.code, 1), row(STRETCH, self.play), STRETCH)

    def take_focus(self) -> None:
        """Be ready for a paste."""
        self.code.setFocus()
