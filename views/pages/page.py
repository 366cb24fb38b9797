"""The frame that every page but the home screen shares."""

from collections.abc import Callable

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeySequence
from PyQt5.QtWidgets import QAction, QMenu, QWidget

from models.words import tr
from views.look.style import style_sheet
from views.look.theme import TITLE, Themed, theme
from views.widgets.boxes import column, row
from views.widgets.buttons import Button
from views.widgets.keys import BACK, REDO, Keys, bind_keys
from views.widgets.label import Label
from views.widgets.status import StatusLine


class Screen(QWidget):
    """Anything that fills the window. The window signals when it comes and goes."""

    entered = pyqtSignal()
    left = pyqtSignal()
    back_wanted = pyqtSignal()

    def __init__(self) -> None:
        """Be able to hold the focus, so that keys work before anything is clicked."""
        super().__init__()
        self.setFocusPolicy(Qt.ClickFocus)
        self.built_in = theme()
        """Until it is first shown, no change of theme reaches it."""

    def take_focus(self) -> None:
        """Give the focus to whatever a player without a mouse needs first."""
        self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Look no different. Qt would repaint the whole page after a click on its background."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Look no different."""

    def escape(self) -> None:
        """Answer Esc. A page that has something to put down or close does that first."""
        self.back_wanted.emit()

    def on_keys(self, action: Callable[[], object], *keys: Keys) -> None:
        """Let these keys do something while this page is on show."""
        bind_keys(self, action, *keys)


class Page(Screen, Themed):
    """A way back, a title and tools along the top; then the status line; then ``body``."""

    def __init__(self, title: str) -> None:
        """Build the frame. Subclasses add to ``tools`` and ``body``."""
        super().__init__()
        self.setAccessibleName(title)
        self.back = Button(icon="arrow-left", name="back", spoken=tr("Back"), bare=True)
        self.back.bind(BACK, "Back")
        self.back.activated.connect(self.back_wanted)
        self.title = Label(title, TITLE, bold=True)
        self.subtitle = Label(ink="muted")
        self.tools = row(gap=0.4)
        self.status = StatusLine()
        self.body = column()
        self.header = row(self.back, self.title, (self.subtitle, 1), self.tools)
        self.frame = column(self.header, self.status, (self.body, 1), pad=1.0)
        self.setLayout(self.frame)
        self.restyle()

    def restyle(self) -> None:
        """Dress the page's stock widgets."""
        self.setStyleSheet(style_sheet(theme()))


class UndoablePage(Page):
    """A page whose tools begin with Undo and Redo."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.undo = Button(tr("Undo"), "undo", name="undo")
        self.redo = Button(icon="redo", name="redo", spoken=tr("Redo"))
        self.undo.bind(QKeySequence.Undo)
        self.redo.bind(REDO, QKeySequence.Redo, "Ctrl+Shift+Z")
        self.tools.add(self.undo, self.redo)


class MenuButton(Button):
    """A button that drops a menu down."""

    opening = pyqtSignal()
    """The last moment at which its lines can be changed."""

    def __init__(self, text: str, icon: str, *, name: str, spoken: str = "") -> None:
        super().__init__(text, icon, name=name, spoken=spoken)
        self.choices = QMenu(self)
        self.activated.connect(self._drop_down)

    def offer(self, text: str, name: str, action: Callable[[], object]) -> QAction:
        """Add a line to the menu."""
        line = self.choices.addAction(text.replace("&", "&&"))
        line.setObjectName(name)
        line.triggered.connect(lambda: action())  # noqa: PLW0108  Drops Qt's `checked`.
        return line

    def _drop_down(self) -> None:
        self.opening.emit()
        corner = self.mapToGlobal(self.rect().bottomRight())
        corner.setX(corner.x() - self.choices.sizeHint().width())
        self.choices.popup(corner)
