"""The page of Backpack's editor."""

from functools import partial

from PyQt5.QtCore import pyqtSignal

from models.backpack.rules.level import Treasure
from models.backpack.rules.things import THINGS
from models.words import local_name, tr, tr_noop
from views.backpack.editor.shape_painter import ShapePainter
from views.backpack.editor.table import EditorTable
from views.backpack.editor.table_model import NAME, TableLine
from views.look.painting import RIGHT, set_tip
from views.look.theme import SMALL
from views.pages.editor import EditorPage
from views.pages.page import MenuButton
from views.widgets.boxes import Card, column, row
from views.widgets.buttons import Button, Switch
from views.widgets.label import Label

_KEYS = tr_noop(
    "A row with a capacity is a traveller. Tab and Enter move on as you type; "
    "Space ticks Required; Delete clears. An item's twist is like “set Regalia 40”, "
    "“apart Fire” or “gap Fire”, and a traveller's like “double Common”."
)


class BackpackEditorPage(EditorPage):
    """The table and the painter of shapes, over their tools."""

    thing_wanted = pyqtSignal(str)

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
        self.shapes = Switch(tr("Shapes"), name="shapes")
        self.things = MenuButton(tr("Ready-made shape"), "plus", name="add_thing")
        for name in sorted(THINGS, key=local_name):
            self.things.offer(
                local_name(name), f"add_{name}", partial(self.thing_wanted.emit, name)
            )
        self.painter = ShapePainter()
        self._painting = Label(bold=True)
        how = Label(tr("Click or drag to paint squares, or to erase them."), SMALL, wrap=True)
        self._easel = Card(column(self._painting, (self.painter, 1), how, gap=0.3, pad=0.5))
        adders = (add_item, self.things, self.add_traveller)
        tools = row(*adders, remove, paste, self.shapes, (self.tally, 1), gap=0.4)
        self.body.add(
            (row((Card(column(self.table, pad=0.4)), 3), (self._easel, 1)), 1),
            tools,
            Label(tr(_KEYS), SMALL, ink="muted", wrap=True),
        )

    def show_shapes(self, shown: bool) -> None:
        """Offer what a level with shapes needs, or not."""
        self.shapes.setChecked(shown)
        self.things.setVisible(shown)
        self._easel.setVisible(shown)
        self.table.show_shapes(shown)

    def show_painting(self, line: TableLine, thing: Treasure | None) -> None:
        """Put a row's shape on the painter."""
        self._painting.setText(line.cells[NAME] or tr("A new item"))
        self.painter.show_shape(line.squares, thing)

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
