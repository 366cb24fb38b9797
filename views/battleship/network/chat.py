"""The chat beside the boards."""

from PyQt5.QtCore import QEvent, Qt, pyqtSignal
from PyQt5.QtGui import QFont, QKeyEvent, QTextCharFormat, QTextCursor
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.network.messages import LONGEST_CHAT
from models.words import tr
from views.battleship.network.field import LineField
from views.look.theme import SMALL, theme
from views.widgets.boxes import Group, column
from views.widgets.screen_reader import announce
from views.widgets.tail import Tail

_MOST_LINES = 200


class _ChatField(LineField):
    """Keeps Esc for itself, which would otherwise leave the page."""

    escaped = pyqtSignal()

    def event(self, event: QEvent) -> bool:
        """Claim the key from the window's shortcut, and then signal it."""
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key_Escape):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.KeyPress:
            self.escaped.emit()
        return True


class ChatPanel(Group):
    """The latest lines, as plain text, above a field for the next."""

    said = pyqtSignal(str)
    """The text stays in the field, to be cleared once it has been sent."""

    def __init__(self) -> None:
        self.lines = Tail("chat_lines", tr("Chat"), tr("Nothing said yet."))
        self.lines.document().setMaximumBlockCount(_MOST_LINES)
        self.lines.setTextInteractionFlags(Qt.TextSelectableByMouse | Qt.TextSelectableByKeyboard)
        self.lines.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        self.field = _ChatField("chat", tr("Say something"), LONGEST_CHAT)
        self.field.returnPressed.connect(lambda: self.said.emit(self.field.text()))
        super().__init__(column((self.lines, 1), self.field, gap=0.3))

    def restyle(self) -> None:
        """Have small type, to fit more in."""
        self.lines.setStyleSheet(f"font-size: {theme().px(SMALL)}px; padding: 0;")

    def start_afresh(self, *, private: bool) -> None:
        """Be empty, for another opponent. The field says so if others can read what is typed."""
        self.lines.clear()
        self.field.setPlaceholderText(tr("Type to chat") if private else tr("Not private"))

    def add_line(self, line: str, speaker: str = "") -> None:
        """Show a line, and pass it to screen readers. One that nobody said is in italics."""
        name = speaker and f"{speaker}: "
        name_style = QTextCharFormat()
        style = QTextCharFormat()
        name_style.setFontWeight(QFont.Bold)
        style.setFontItalic(not speaker)
        end = QTextCursor(self.lines.document())
        end.movePosition(QTextCursor.End)
        if not end.atStart():
            end.insertBlock()
        end.insertText(name, name_style)
        end.insertText(line, style)
        self.lines.show_end()
        announce(self.lines, name + line)
