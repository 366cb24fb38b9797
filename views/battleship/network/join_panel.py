"""What the guest sees: the games that are announced, and a field for an address."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import pyqtSignal

from models.battleship.remote.address import Address, Listing
from models.words import tr
from views.battleship.network.field import LineField
from views.battleship.network.people import PeopleList, PersonRow
from views.look.theme import TITLE
from views.widgets.boxes import Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label


class JoinPanel(Card):
    """Signals whom the player wants to call."""

    picked = pyqtSignal(Address)
    typed = pyqtSignal(str)

    def __init__(self) -> None:
        none = tr("No game found yet. Some networks hide them: then type the address below.")
        self._hosts = PeopleList(tr("Games on this network"), none)
        self.address = LineField(
            "address", tr("The host's address"), 300, tr("such as 192.168.1.20")
        )
        call = Button(tr("Connect"), "lan-connect", name="call", primary=True)
        call.activated.connect(lambda: self.typed.emit(self.address.text()))
        self.address.returnPressed.connect(call.click)
        heading = Label(tr("Games on this network"), TITLE, bold=True)
        typing = row(Label(tr("Or type your friend's address")), (self.address, 1), call)
        super().__init__(column(heading, (self._hosts, 1), typing, pad=1.0, gap=0.7))

    def show_listings(self, listings: Sequence[Listing]) -> None:
        """List the games."""
        self._hosts.show_rows({listing: partial(self._row, listing) for listing in listings})

    def _row(self, listing: Listing) -> PersonRow:
        join = Button(
            tr("Join"), name="pick", spoken=tr("Join {name}", name=listing.name), primary=True
        )
        join.activated.connect(partial(self.picked.emit, listing.address))
        return PersonRow(listing.name, listing.address.short, join)
