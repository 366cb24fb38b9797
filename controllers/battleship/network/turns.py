"""A battle's turns, when the other side is at another computer.

Whatever has a socket is imported on first use, so other battles neither wait for it nor need it.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from PyQt5.QtCore import QTimer

from controllers.battleship.network.scene import linked_scene, linked_status
from controllers.battleship.turns import sound_of_shots
from controllers.session import GameSession
from models.battleship.battle.moves import Hide
from models.battleship.game import BattleshipGame
from models.battleship.network.knavalbattle import NOT_PRIVATE, WHY_TWO_FLEETS
from models.battleship.network.messages import Chat
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.moves import Launch, Reveal
from models.battleship.rules import Cell
from models.battleship.rules.rule_sets import RuleSet
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.record import Move
from models.words import tr
from views.battleship.network.tools import NetworkTools
from views.battleship.page import BattleshipPage
from views.battleship.scene import BattleScene
from views.widgets.status import Tone

if TYPE_CHECKING:
    from controllers.battleship.network.lobby import Lobby
    from controllers.battleship.network.message_socket import MessageSocket
    from controllers.battleship.network.network_game import NetworkGame
    from controllers.battleship.network.server import GameServer
    from models.battleship.network.protocol_state import ProtocolEvent, ProtocolState

_ANSWER_MS = 50
"""A shot that is answered sooner is never drawn as waiting, which would only flicker."""


class NetworkTurns:
    """Has a ``link`` just while the game in hand is a network game.

    The player's moves are made by the session. The other side's are made by the protocol, which
    checks each message against the position that the last one left, and are then committed here.
    """

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._services = services = session.services
        self._page = page
        self._could_fire = False
        self.link: NetworkGame | None = None
        self._worker = services.worker.new_worker()
        """For announcing and browsing, which go on for as long as they are wanted."""
        self._unanswered = QTimer(self._page)
        self._unanswered.setSingleShot(True)
        self._unanswered.timeout.connect(self._session.redraw)
        self._tools = tools = NetworkTools(self._page)
        self._page.more.offer(tr("Play over the network…"), "play_network", self.show_lobby)
        call_off = self._if_linked(lambda link: link.call_off())
        self._calling_off = self._page.more.offer(tr("Call this game off"), "give_up", call_off)
        tools.call_off.activated.connect(call_off)
        tools.reconnect.activated.connect(self._if_linked(self._reconnect))
        tools.chat.said.connect(self._say)
        services.window.closing.connect(self._if_linked(lambda link: link.quit()))
        session.opened.connect(self._follow)
        session.changed.connect(self._draw)

    # Getting into a game

    @cached_property
    def lobby(self) -> Lobby:
        """Where two computers find each other."""
        from controllers.battleship.network.lobby import Lobby

        lobby = Lobby(self._services, self._worker)
        lobby.starting.connect(self._if_linked(lambda link: link.leave()))
        lobby.met.connect(self._meet)
        return lobby

    def new(self) -> None:
        self.show_lobby()

    def again(self) -> None:
        """Ask for a rematch or, where there can be none, meet in the same way as before."""
        link = self.link
        assert link is not None
        if link.protocol and link.remote.may_resume:
            link.protocol.offer_rematch()
            link.exchange(news=True)
        else:
            pairing = link.remote.pairing
            self.lobby.show(self._session.game.setup.rule_set if pairing.with_recess else None)
            if pairing.hosting:
                self.lobby.host(link.address)
            else:
                self.lobby.join(link.address)

    def show_lobby(self, rule_set: RuleSet | None = None) -> bool:
        """Go to the lobby, if it loads: Qt's sockets need a library that the window does not."""
        try:
            self.lobby.show(rule_set)
        except ImportError as error:
            self._services.notify(
                tr("Network play does not load ({error}). Install that library.", error=str(error))
            )
            return False
        return True

    def _reconnect(self, link: NetworkGame) -> None:
        """A game from release 2 has no key, so its host has to accept the guest in the lobby."""
        if link.remote.pairing.hosting and not link.remote.key:
            link.note_as_latest()
            self.lobby.show(link.play.game.setup.rule_set)
            self.lobby.host(link.address)
        else:
            link.reconnect()

    def _follow(self) -> None:
        """A network game from the store comes back offline, until the player reconnects."""
        play = self._session.play
        if self.link and self.link.play is play:
            return
        self._link_to(play)
        if self.link and not (play.game.over or self.link.remote.may_resume):
            self.link.call_off(EarlyEnd.CONNECTION_LOST)

    def _link_to(self, play: Play[BattleshipGame]) -> None:
        """Let go of the link to any earlier game, and make one if this game needs it."""
        if self.link:
            self.link.changed.disconnect()
            self.link.leave()
            self.link.deleteLater()
            self.link = None
        self._session.pinned = bool(play.game.remote)
        if play.game.remote:
            from controllers.battleship.network.network_game import NetworkGame

            self.link = NetworkGame(play, self._services.store, self._worker, self._page)
            self.link.changed.connect(self._hear)
            self._tools.chat.start_afresh(private=play.game.remote.pairing.with_recess)

    def _meet(
        self, connection: MessageSocket, protocol: ProtocolState, server: GameServer | None
    ) -> None:
        self._link_to(protocol.play)
        assert self.link is not None
        self._session.open(protocol.play)
        if not self.link.remote.pairing.with_recess:
            self._tools.chat.add_line(tr(WHY_TWO_FLEETS))
            self._tools.chat.add_line(tr(NOT_PRIVATE))
        if server:
            self.link.keep_listening(server)
        self.link.attach(connection, protocol)

    # Playing

    def fire(self, cells: tuple[Cell, ...]) -> None:
        assert self.link is not None
        with suppress(IllegalMove):
            self._session.record(Launch(cells))
            self._unanswered.start(_ANSWER_MS)
            self.link.exchange()

    def hand_over(self) -> None:
        assert self.link is not None
        self._session.make(Hide(), sound="place")
        self.link.exchange()

    def _say(self, text: str) -> None:
        """Send a line of chat. One that cannot be sent is left in its field."""
        chat = self._tools.chat
        if not (self.link and self.link.protocol):
            chat.add_line(tr("Not sent: there is no connection."))
        elif line := self.link.protocol.say(text):
            chat.field.clear()
            chat.add_line(line, tr("You"))
            self.link.exchange()

    def _if_linked(self, action: Callable[[NetworkGame], None]) -> Callable[[], None]:
        """A slot that has the link do something, if there is one by then."""
        return lambda: action(self.link) if self.link else None

    def _hear(self, events: list[ProtocolEvent]) -> None:
        assert self.link is not None
        if self.link.play is not self._session.play:
            self._session.open(self.link.play)
        pairing = self.link.remote.pairing
        for chat in (event for event in events if isinstance(event, Chat)):
            self._tools.chat.add_line(chat.text, pairing.name)
        moves = [event for event in events if isinstance(event, Move)]
        # KNavalBattle's ships come after the end, which has been heard already.
        if any(pairing.with_recess or not isinstance(move, Reveal) for move in moves):
            self._show_moves()
            return
        self._session.redraw()
        if len(events) > len(moves):
            self._services.sounds.play("step")

    def _show_moves(self) -> None:
        self._unanswered.stop()
        volleys = self._session.game.latest_volleys
        landed = [shot for _, volley in volleys for shot in volley]
        self._session.commit(sound_of_shots(landed) if landed else "")
        if landed and self._page.isVisible() and not self._session.replaying:
            self._page.show_landings(volleys)

    # Drawing

    def _draw(self) -> None:
        link = self.link
        over = self._session.game.over
        self._calling_off.setVisible(bool(link) and not over)
        if not link:
            self._tools.hide()
            return
        stalled = not link.connected or self._session.game.battle.winner is not None
        self._tools.show(offline=link.offline, stalled=stalled)
        if over and link.protocol and link.remote.may_resume:
            self._tools.offer_rematch(asked=link.protocol.asked, offered=link.protocol.offered)
        can_fire = self._page.guess_panel.isEnabled()
        if can_fire and not (self._could_fire or self._session.replaying):
            self._page.focus_board()
        self._could_fire = can_fire

    def adjust(self, scene: BattleScene) -> BattleScene:
        """The usual scene, as far as the connection allows."""
        return linked_scene(scene, self.link) if self.link else scene

    def status(self, chosen: int, *, rearranging: bool) -> tuple[str, Tone] | None:
        """The status line also tells of the connection, and of the check at the end."""
        if not self.link or (self._session.replaying and not self._session.shown.game.over):
            return None
        return linked_status(self.link, chosen, rearranging=rearranging)
