"""The frame that both level editors share."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QLineEdit

from models.words import tr
from views.pages.page import MenuButton, UndoablePage
from views.widgets.buttons import Button

_LONGEST_TITLE = 60


class EditorPage(UndoablePage):
    """Undo, new, open, save and try. A subclass fills ``body`` with what is edited."""

    file_offered = pyqtSignal(str)
    """A file opened or dropped while an editor is on show is edited, not played."""
    draft_chosen = pyqtSignal(object)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.new = Button(icon="plus", name="new", spoken=tr("New level"))
        self.open = Button(
            icon="folder-open-outline", name="open", spoken=tr("Open a level to edit")
        )
        self.drafts = MenuButton(tr("Drafts"), "file-multiple-outline", name="drafts")
        self.save = Button(tr("Save"), "content-save-outline", name="save")
        self.more = MenuButton("", "dots-horizontal", name="more", spoken=tr("More"))
        self.try_it = Button(tr("Try it"), "play", name="try", primary=True)
        self.new.bind(QKeySequence.New)
        self.save.bind(QKeySequence.Save)
        self.drafts.bind("Ctrl+D")
        self.more.bind("F10")
        self.try_it.bind("F5", "Ctrl+Return")
        self.level_title = QLineEdit()
        self.level_title.setObjectName("level_title")
        self.level_title.setAccessibleName(tr("Title"))
        self.level_title.setMaxLength(_LONGEST_TITLE)
        self.level_title.returnPressed.connect(self.take_focus)
        self.header.insertWidget(self.header.indexOf(self.subtitle), self.level_title, 2)
        self.title.hide()
        self.tools.add(self.new, self.open, self.drafts, self.save, self.more, self.try_it)

    def show_drafts(self, drafts: Sequence[tuple[str, object]]) -> None:
        """Fill the menu with some words for each draft."""
        self.drafts.choices.clear()
        for number, (words, draft) in enumerate(drafts):
            self.drafts.offer(words, f"draft_{number}", partial(self.draft_chosen.emit, draft))
        if not drafts:
            self.drafts.choices.addAction(tr("No other drafts")).setEnabled(False)

    def finish_typing(self) -> None:
        """Hand over what is half typed in a field, before the draft is saved, tried or left."""
        self.setFocus()
