"""Text that grows at its end, such as a chat."""

from PyQt5.QtGui import QFontDatabase
from PyQt5.QtWidgets import QTextEdit

from views.look.theme import SMALL, Themed, theme


class Tail(QTextEdit):
    """Keeps its last line in sight at any size, unless the reader has scrolled away from it.

    It is given only plain text. A QPlainTextEdit would lose its end when the type changes size.
    """

    def __init__(self, name: str, spoken: str, when_empty: str) -> None:
        """Start empty. The text can be selected and copied, but not changed."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setPlaceholderText(when_empty)
        self.setReadOnly(True)
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)

    def show_end(self) -> None:
        """Go to the last line, and stay with it."""
        self._following = True
        self._follow()

    def _follow(self) -> None:
        """Scroll to the end, which a change of text, size or type has moved."""
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_scrolling(self) -> None:
        """Follow the end just if that is where the reader has scrolled to."""
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() == bar.maximum()


class Printout(Tail, Themed):
    """A program's own words, which can be copied."""

    def __init__(self, spoken: str, when_empty: str) -> None:
        super().__init__("printed", spoken, when_empty)
        self.setTabChangesFocus(True)
        self.restyle()

    def show_text(self, text: str) -> None:
        """Show the end of a text."""
        if text != self.toPlainText():
            self.setPlainText(text)
            self.show_end()

    def restyle(self) -> None:
        family = QFontDatabase.systemFont(QFontDatabase.FixedFont).family()
        self.setStyleSheet(f'font-family: "{family}"; font-size: {theme().px(SMALL)}px;')
        self.setMinimumHeight(theme().px(4))
