"""The frame that both level editors share."""

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence

from views.pages.page import MenuButton, UndoablePage
from views.widgets.buttons import Button


class EditorPage(UndoablePage):
    """Undo, new, open, save and try. A subclass fills ``body`` with what is edited."""

    file_offered = pyqtSignal(str)
    """A file opened or dropped while an editor is on show is edited, not played."""

    def __init__(self, title: str) -> None:
        """Add the tools."""
        super().__init__(title)
        self.new = Button(icon="plus", name="new", spoken="New level")
        self.open = Button(icon="folder-open-outline", name="open", spoken="Open a level to edit")
        self.save = Button("Save", "content-save-outline", name="save")
        self.more = MenuButton("", "dots-horizontal", name="more", spoken="More")
        self.try_it = Button("Try it", "play", name="try", primary=True)
        self.new.bind(QKeySequence.New)
        self.save.bind(QKeySequence.Save)
        self.more.bind("F10")
        self.try_it.bind("F5", "Ctrl+Return")
        self.tools.add(self.new, self.open, self.save, self.more, self.try_it)

    def finish_typing(self) -> None:
        """Hand over what is half typed in a field, before the draft is saved, tried or left."""
        self.setFocus()
