"""The page that takes a share code."""

from PyQt5.QtWidgets import QPlainTextEdit

from models.words import tr
from views.pages.page import Page
from views.widgets.boxes import STRETCH, row
from views.widgets.buttons import Button


class PastePage(Page):
    """A box for the code, and a button to play it."""

    def __init__(self) -> None:
        super().__init__(tr("Paste a code"))
        self.code = QPlainTextEdit()
        self.code.setObjectName("code")
        self.code.setAccessibleName(tr("Share code"))
        self.code.setPlaceholderText("RECESS1-…")
        self.code.setTabChangesFocus(True)
        self.play = Button(tr("Play"), "play", name="play_code", primary=True)
        self.play.bind("Ctrl+Return")
        self.body.add((self.code, 1), row(STRETCH, self.play), STRETCH)

    def take_focus(self) -> None:
        """Be ready for a paste."""
        self.code.setFocus()
