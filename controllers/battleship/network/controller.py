"""Battleship's wiring, with what changes when the other side is at another computer.

Whatever has a socket is imported on first use, so other battles neither wait for it nor need it.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PyQt5.QtCore import QTimer

from controllers.battleship.controller import BattleshipController, sound_of_shots
from controllers.battleship.network.scene import linked_scene, linked_status
from controllers.game_spec import GameSpec
from controllers.services import Services
from models.battleship.battle.moves import Hide
from models.battleship.game import BattleshipGame
from models.battleship.network.greeting import WHY_TWO_FLEETS
from models.battleship.network.messages import Chat
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.moves import Launch, Reveal
from models.battleship.rules import Cell
from models.battleship.rules.rule_sets import RuleSet
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.record import Move
from views.battleship.network.tools import NetworkTools
from views.battleship.scene import BattleScene, Marks
from views.widgets.status import Tone

if TYPE_CHECKING:
    from controllers.battleship.network.link import Link
    from controllers.battleship.network.lobby import Lobby
    from controllers.battleship.network.reception import Reception
    from controllers.battleship.network.wire import Wire
    from models.battleship.network.session import Session, SessionEvent

ENTRANCE = "network"
_ANSWER_MS = 50
"""A shot that is answered sooner is never drawn as waiting, which would only flicker."""


class NetworkController(BattleshipController):
    """Has a ``link`` just while the game in hand is a network game. Without, it adds nothing."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        super().__init__(spec, services)
        self.link: Link | None = None
        self._discovery = services.worker.new_worker()
        self._unanswered = QTimer(self.page)
        self._unanswered.setSingleShot(True)
        self._unanswered.timeout.connect(self.refresh)
        self._tools = tools = NetworkTools(self.page)
        self.page.more.offer("Play over the network…", "play_network", self.show_lobby)
        call_off = self._if_linked(lambda link: link.call_off())
        self._calling_off = self.page.more.offer("Call this game off", "give_up", call_off)
        tools.call_off.activated.connect(call_off)
        tools.reconnect.activated.connect(self._if_linked(lambda link: link.reconnect()))
        tools.chat.said.connect(self._say)
        services.window.closing.connect(self._if_linked(lambda link: link.quit()))

    # Getting into a game

    @cached_property
    def lobby(self) -> Lobby:
        """Where two computers find each other."""
        from controllers.battleship.network.lobby import Lobby

        lobby = Lobby(self.services, self._discovery)
        lobby.starting.connect(self._if_linked(lambda link: link.leave()))
        lobby.met.connect(self._meet)
        return lobby

    def enter(self, entrance: str = "") -> None:
        """One entrance is the lobby."""
        if entrance == ENTRANCE:
            self.show_lobby()
        else:
            super().enter(entrance)

    def new(self) -> None:
        """A new enemy for a network game is found in the lobby."""
        if self.link:
            self.show_lobby()
        else:
            super().new()

    def again(self) -> None:
        """Ask for a rematch or, where there can be none, meet in the same way as before."""
        if not (link := self.link):
            super().again()
        elif link.session and link.remote.may_resume:
            link.session.offer_rematch()
            link.catch_up(news=True)
        else:
            pairing = link.remote.pairing
            self.lobby.show(self.play.game.setup.rule_set if pairing.with_recess else None)
            if pairing.hosting:
                self.lobby.host(link.address)
            else:
                self.lobby.join(link.address)

    def resume(self, play_id: str) -> bool:
        """The network game in hand is kept as it is, with its connection."""
        if not (self.link and self.link.play.id == play_id):
            return super().resume(play_id)
        self.take_up(self.link.play)
        return True

    def take_up(self, play: Play[BattleshipGame]) -> None:
        """A network game from the store comes back offline, until the player reconnects."""
        loaded = not (self.link and self.link.play is play)
        if loaded:
            self._link_to(play)
        super().take_up(play)
        if self.link and loaded and not play.game.over:
            if self.link.remote.may_resume:
                self._tools.reconnect.setFocus()
            else:
                self.link.call_off(EarlyEnd.CONNECTION_LOST)

    def show_lobby(self, rule_set: RuleSet | None = None) -> bool:
        """Go to the lobby, if it loads: Qt's sockets need a library that the window does not."""
        try:
            self.lobby.show(rule_set)
        except ImportError as error:
            self.services.notify(f"Network play does not load ({error}). Install that library.")
            return False
        return True

    def _link_to(self, play: Play[BattleshipGame]) -> None:
        """Let go of the link to any earlier game, and make one if this game needs it."""
        if self.link:
            self.link.changed.disconnect()
            self.link.leave()
            self.link.deleteLater()
            self.link = None
        if play.game.remote:
            from controllers.battleship.network.link import Link

            self.link = Link(play, self.services.store, self._discovery, self.page)
            self.link.changed.connect(self._hear)
            self._tools.chat.lines.clear()

    def _meet(self, wire: Wire, session: Session, reception: Reception | None) -> None:
        self._link_to(session.play)
        assert self.link is not None
        self.take_up(session.play)
        if not self.link.remote.pairing.with_recess:
            self._tools.chat.add_line(WHY_TWO_FLEETS)
        if reception:
            self.link.keep_listening(reception)
        self.link.attach(wire, session)

    # Playing

    def _guess(self, cell: Cell) -> None:
        """A game that was called off still has open cells, which do nothing."""
        if not self.play.game.over:
            super()._guess(cell)

    def _fire(self, *cells: Cell) -> None:
        if not self.link:
            super()._fire(*cells)
            return
        with suppress(IllegalMove):
            self.play.make(Launch(cells))
            self._unanswered.start(_ANSWER_MS)
            self.link.catch_up()

    def _hand_over(self) -> None:
        if self.link:
            self.make(Hide(), sound="place")
            self.link.catch_up()
        else:
            super()._hand_over()

    def _say(self, text: str) -> None:
        """Send a line of chat. One that cannot be sent is left in its field."""
        chat = self._tools.chat
        if not (self.link and self.link.session):
            chat.add_line("Not sent: there is no connection.")
        elif line := self.link.session.say(text):
            chat.field.clear()
            chat.add_line(line, "You")
            self.link.catch_up()

    def _if_linked(self, action: Callable[[Link], None]) -> Callable[[], None]:
        """A slot that has the link do something, if there is one by then."""
        return lambda: action(self.link) if self.link else None

    def _hear(self, events: list[SessionEvent]) -> None:
        assert self.link is not None
        if self.link.play is not self.play:
            self.take_up(self.link.play)
        pairing = self.link.remote.pairing
        for chat in (event for event in events if isinstance(event, Chat)):
            self._tools.chat.add_line(chat.text, pairing.name)
        moves = [event for event in events if isinstance(event, Move)]
        # KNavalBattle's ships come after the end, which has been heard already.
        if any(pairing.with_recess or not isinstance(move, Reveal) for move in moves):
            self._show_moves()
            return
        self.refresh()
        if len(events) > len(moves):
            self.services.sounds.play("step")

    def _show_moves(self) -> None:
        self._unanswered.stop()
        volleys = self.play.game.latest_volleys
        landed = [shot for _, volley in volleys for shot in volley]
        self._changed(sound_of_shots(landed) if landed else "")
        if landed and self.page.isVisible() and not self.replaying:
            self.page.show_landings(volleys)

    def hint(self) -> None:
        """There are none against another computer."""
        if not self.link:
            super().hint()

    def review(self) -> None:
        """The coach needs shots to grade, and answers that it can believe."""
        game = self.play.game
        if self.link and not (game.has_odds and game.battle.shots(0)):
            self.replay()
        else:
            super().review()

    # Drawing

    def refresh(self) -> None:
        """The other side moves at any time, which must not take the keyboard from the player."""
        if not self.link:
            super().refresh()
        elif self.services.window.page is self.page:
            typing, could_fire = self._tools.typing, self.page.guess_panel.isEnabled()
            super().refresh()
            if typing:
                self._tools.chat.field.setFocus()
            elif self.page.guess_panel.isEnabled() and not (could_fire or self.replaying):
                self.page.focus_board()

    def draw(self) -> None:
        """Draw the page, and what a network game adds to it."""
        super().draw()
        link, over = self.link, self.play.game.over
        self._calling_off.setVisible(bool(link) and not over)
        if not link:
            self._tools.hide()
            return
        stalled = not link.connected or self.play.game.battle.winner is not None
        self._tools.show(offline=link.offline, stalled=stalled)
        if over and link.session and link.remote.may_resume:
            self._tools.offer_rematch(asked=link.session.asked, offered=link.session.offered)

    def _scene(self, marks: Marks) -> BattleScene:
        """The usual scene, as far as the connection allows."""
        scene = super()._scene(marks)
        return linked_scene(scene, self.link) if self.link else scene

    def _status(self, chosen: int) -> tuple[str, Tone]:
        """The status line also tells of the connection, and of the check at the end."""
        if not self.link or (self.replaying and not self.shown.game.over):
            return super()._status(chosen)
        return linked_status(self.link, chosen, rearranging=self.page.rearrange.isChecked())
