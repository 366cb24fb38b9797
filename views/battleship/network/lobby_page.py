"""The page on which two computers find each other."""

from enum import Enum, auto

from models.battleship.network.messages import LONGEST_NAME
from models.words import tr, tr_noop
from views.battleship.cover import paint_cover
from views.battleship.network.field import LineField
from views.battleship.network.host_panel import HostPanel
from views.battleship.network.join_panel import JoinPanel
from views.look.theme import SMALL
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Picture

_PROMISE = tr_noop(
    "Play a friend on the same network. They need Recess, or the free game KNavalBattle.\n\n"
    "There is no server and no account. Nothing is sent until you choose Host or Join."
)


class Role(Enum):
    """What the player has chosen to be."""

    UNDECIDED = auto()
    HOST = auto()
    GUEST = auto()


class LobbyPage(Page):
    """A name and the two roles, beside the panel of the one that is chosen."""

    def __init__(self) -> None:
        super().__init__(tr("Battleship"))
        self.setAccessibleName(tr("Network play"))
        self.subtitle.setText(tr("Over the network"))
        self.name = LineField("player_name", tr("Your name"), LONGEST_NAME)
        self.host = Button(tr("Host a game"), "access-point", name="host")
        self.join = Button(tr("Join a game"), "login", name="join")
        for button in (self.host, self.join):
            button.setCheckable(True)
        self.hosting = HostPanel()
        self.joining = JoinPanel()
        self._cover = Picture(paint_cover, tr("A picture of Battleship"))
        name = column(Label(tr("Your name"), SMALL, ink="muted"), self.name, gap=0.2)
        words = Label(tr(_PROMISE), SMALL, ink="muted", wrap=True)
        choice = Card(column(name, self.host, self.join, words, STRETCH, pad=1.0), width=16)
        panels = ((panel, 1) for panel in (self._cover, self.hosting, self.joining))
        self.body.add((row(choice, *panels, gap=0.8), 1))

    def show_role(self, role: Role) -> None:
        """Show the panel for a role."""
        self.host.setChecked(role is Role.HOST)
        self.join.setChecked(role is Role.GUEST)
        panels = {Role.UNDECIDED: self._cover, Role.HOST: self.hosting, Role.GUEST: self.joining}
        shown = panels.pop(role)
        for panel in panels.values():
            panel.hide()
        shown.show()
        if role is Role.GUEST:
            self.joining.address.setFocus()
            self.joining.address.selectAll()

    def take_focus(self) -> None:
        """Make hosting one key."""
        self.host.setFocus()
