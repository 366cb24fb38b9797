"""The page of Backpack's editor."""

from models.words import tr, tr_noop
from views.backpack.editor.table import EditorTable
from views.backpack.editor.table_model import NAME
from views.look.painting import RIGHT, set_tip
from views.look.theme import SMALL
from views.pages.editor import EditorPage
from views.widgets.boxes import Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label

_KEYS = tr_noop(
    "A row with a capacity is a traveller. Tab and Enter move on as you type; "
    "Space ticks Required; Delete clears. An item's twist is like “set Regalia 40” or "
    "“apart Fire”, and a traveller's like “double Common”."
)


class BackpackEditorPage(EditorPage):
    """The table, over its tools."""

    def __init__(self) -> None:
        super().__init__(tr("Backpack"))
        self.table = EditorTable()
        self.tally = Label(ink="muted", align=RIGHT)
        self.tally.setObjectName("tally")
        self.add_traveller = Button(
            tr("Traveller"), "plus", name="add_traveller", spoken=tr("Add a traveller")
        )
        add_item = Button(tr("Item"), "plus", name="add_item", spoken=tr("Add an item"))
        remove = Button(
            tr("Remove"), "delete-outline", name="remove_rows", spoken=tr("Remove rows")
        )
        paste = Button(
            tr("Paste"), "content-paste", name="paste_rows", spoken=tr("Paste from a spreadsheet")
        )
        self.add_traveller.bind("Ctrl+T")
        add_item.bind("Ctrl+I")
        remove.bind("Ctrl+-")
        set_tip(paste, tr("Paste from a spreadsheet, with or without a header row"))
        add_item.activated.connect(self._add_item)
        remove.activated.connect(self.table.ask_to_remove)
        paste.activated.connect(self.table.ask_to_paste)
        tools = row(add_item, self.add_traveller, remove, paste, (self.tally, 1), gap=0.4)
        self.body.add(
            (Card(column(self.table, pad=0.4)), 1),
            tools,
            Label(tr(_KEYS), SMALL, ink="muted", wrap=True),
        )

    def take_focus(self) -> None:
        """Go to the table: where its cursor was, or else to the spare row."""
        if self.table.currentIndex().isValid():
            self.table.setFocus()
        else:
            self.table.go_to(len(self.table.table_model.lines), NAME)

    def finish_typing(self) -> None:
        """Hand over a half-typed cell."""
        self.table.finish_typing()

    def _add_item(self) -> None:
        self.finish_typing()
        self.table.go_to(len(self.table.table_model.lines), NAME, typing=True)
