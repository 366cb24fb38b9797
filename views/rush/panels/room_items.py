"""The student's room, and the items in it that can be picked up."""

from collections import Counter
from collections.abc import Mapping

from models.rush.rules.campus import Room
from models.rush.rules.moves import Take
from models.rush.rules.wording import in_words, item_name
from models.words import tr
from views.look.theme import theme
from views.rush.art.legend import Legend
from views.rush.map.tooltips import times
from views.rush.panels.item_button import ButtonFace, keep_places
from views.rush.panels.item_grid import MOST_BUTTONS, ItemGrid
from views.widgets.boxes import Card, Group, column, row
from views.widgets.label import Label


class RoomItems(Card):
    """One button for each kind of item: in one column or, for more than two, in two."""

    def __init__(self) -> None:
        self.room = Label(bold=True)
        self.room.setObjectName("room")
        self.grid = ItemGrid()
        self._places: list[str] = []
        self._room_id: int | None = None
        title = row(Group(row(Label(tr("Room"), bold=True))), (self.room, 1), gap=0.25)
        super().__init__(column(title, (self.grid, 1), gap=0.4, pad=0.7))

    def restyle(self) -> None:
        """Grow no taller than a few rows, so that it stays near the backpack and the arrows."""
        self.setMaximumHeight(theme().px(9.5))

    def show_room(
        self, room: Room, legend: Legend, alerts: Mapping[str, str], *, live: bool
    ) -> None:
        """Show a room. ``alerts`` gives the colour of a hint or a warning on an item."""
        counts = Counter(room.items)
        before = self._places if room.id == self._room_id and counts else []
        self._places = keep_places(before, legend.in_order(counts)[:MOST_BUTTONS])
        self._room_id = room.id
        columns = 1 if len(self._places) <= 2 else 2

        def face(item: str) -> ButtonFace:
            """The button for one item. One that would be lost says so."""
            alert = alerts.get(item, "")
            pile = times(item, counts[item])
            spoken = in_words(Take(item))
            words = spoken if counts[item] == 1 else tr("Pick up {pile}", pile=pile)
            icon = ""
            if alert == "error":
                spoken = tr("Lose the {item}", item=item_name(item))
                words = tr("Lose {pile}", pile=pile)
                icon = "alert"
            words = words if live and columns == 1 else pile
            return ButtonFace(
                item, f"take_{item}", spoken if live else pile, legend, words, alert, icon
            )

        self.room.setText(room.course)
        self.grid.bare.setText(tr("Nothing to pick up.") if live else tr("Nothing here."))
        gap = ButtonFace(spoken=tr("Taken"), words=tr("Taken"))
        faces = [face(item) if item else gap for item in self._places]
        self.grid.show_faces(faces, columns, live=live)
