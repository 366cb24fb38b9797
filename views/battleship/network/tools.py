"""What a network game adds to Battleship's page, and the buttons that it gives another meaning."""

from models.words import tr
from views.battleship.network.chat import ChatPanel
from views.battleship.page import BattleshipPage
from views.widgets.buttons import Button
from views.widgets.keys import bind_keys


class NetworkTools:
    """The chat, Reconnect and Call off."""

    def __init__(self, page: BattleshipPage) -> None:
        self._page = page
        self.chat = ChatPanel()
        self.reconnect = Button(tr("Reconnect"), "lan-connect", name="reconnect", primary=True)
        self.call_off = Button(tr("Call this game off"), "flag-outline", name="call_off")
        self.hide()
        page.first_step = self.reconnect
        page.log.add_below(self.chat)
        page.bar_tools.add(self.reconnect)
        # Far from the others, so that it never appears under a click that was meant for one.
        page.bar_tools.insertWidget(0, self.call_off)
        self.chat.field.escaped.connect(page.take_focus)
        bind_keys(self.chat.field, self.chat.field.setFocus, "T")

    def show(self, *, offline: bool, stalled: bool) -> None:
        """Be a network game's page. Calling off is in sight while the game cannot go on."""
        self.chat.show()
        self.reconnect.setVisible(offline)
        self.call_off.setVisible(stalled)
        self._page.hint.hide()
        self._page.hand_over.relabel(tr("Ready"), "check")

    def offer_rematch(self, *, asked: bool, offered: bool) -> None:
        """Have Again ask for a rematch, agree to one, or show that it has asked already."""
        again = self._page.end_bar.again
        if offered:
            again.relabel(tr("Rematch offered"), primary=False)
        else:
            again.relabel(tr("Accept the rematch") if asked else tr("Rematch"))

    def hide(self) -> None:
        """Be the usual page."""
        for part in (self.chat, self.reconnect, self.call_off):
            part.hide()
        self._page.hint.show()
        self._page.hand_over.relabel(tr("Pass"), "eye-off-outline")
