"""Keeps a game in touch with the other computer, through any break."""

from functools import partial

from PyQt5.QtCore import QObject, QTimer, pyqtSignal

from controllers.battleship.network.address_book import AddressBook
from controllers.battleship.network.client import ACCEPTING_SECONDS, GameClient
from controllers.battleship.network.discovery import Discovery
from controllers.battleship.network.message_socket import MessageSocket
from controllers.battleship.network.server import Caller, CannotListen, GameServer
from controllers.worker import Worker
from models.battleship.network import handshake
from models.battleship.network.channel import SILENT_SECONDS
from models.battleship.network.greeting import Greeting
from models.battleship.network.protocol_state import ProtocolEvent, ProtocolState
from models.battleship.network.transcript import BattlePlay, remote_of
from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.moves import CallOff
from models.battleship.remote.player import Remote
from models.store.store import Store

_REDIAL_MS = 1000
_AFTERWARDS_MS = 60_000
"""How long we try to mend a break after the end, in case the other side lacks our fleet."""


class NetworkGame(QObject):
    """One series of games. It starts offline, and sends nothing that is not yet saved."""

    changed = pyqtSignal(list)
    """With the events that came of it, if any. After a rematch, ``play`` is another."""

    def __init__(self, play: BattlePlay, store: Store, worker: Worker, parent: QObject) -> None:
        """Stand by for a game. The worker is for announcing it."""
        super().__init__(parent)
        self.play = play
        self._store = store
        self._book = AddressBook(store)
        self.address = self.remote.pairing.address
        """Where the host is, which may have changed since the game began."""
        self.offline = True
        """Whether no socket is open. If one is, we are connected or else seeking to be."""
        self.deserted = False
        """Whether the other side has gone for good."""
        self.obstacle = ""
        """Why the latest try at reconnecting was given up, if it was."""
        self.protocol: ProtocolState | None = None
        self.connection: MessageSocket | None = None
        self._server: GameServer | None = None
        self._client: GameClient | None = None
        self._discovery = Discovery(worker, self)
        self._redial = QTimer(self)
        self._redial.setSingleShot(True)
        self._redial.timeout.connect(self._dial)
        self._give_up = QTimer(self)
        self._give_up.setSingleShot(True)
        self._give_up.timeout.connect(self._go_offline)

    @property
    def remote(self) -> Remote:
        """The other player."""
        return remote_of(self.play.game)

    @property
    def connected(self) -> bool:
        """Whether there is a connection, as far as we know."""
        return self.protocol is not None

    def note_as_latest(self) -> None:
        """Have Host or Join look at this game first."""
        self._book.note(self.play)

    def keep_listening(self, server: GameServer) -> None:
        """Take over the host's socket, through which the guest can come back after a break."""
        self._server = server
        self.address = server.address
        server.setParent(self)
        server.called.connect(self._screen)

    def attach(self, connection: MessageSocket, protocol: ProtocolState) -> None:
        """Play on over this connection, in place of any other."""
        self._stop_seeking()
        self._hang_up()
        self._client = None
        self.connection = connection
        self.protocol = protocol
        self.offline = False
        self.obstacle = ""
        self.play = protocol.play
        self.note_as_latest()
        if not self.remote.pairing.hosting:
            self.address = Address(connection.socket.peerName(), connection.socket.peerPort())
            self._book.last_called = self.address.short
        connection.hand_to(self)
        connection.heard.connect(self.exchange)
        connection.ticked.connect(self._keep_alive)
        connection.lost.connect(self._break)
        self.exchange(news=True)

    def exchange(self, *, news: bool = False) -> None:
        """Act on what has been heard and on any move that was made here. Save, send, and tell."""
        if not (protocol := self.protocol):
            return
        before = self.play
        leaving = protocol.closed
        events = protocol.receive()
        self.play = protocol.play
        if self.play is not before:
            self.note_as_latest()
        self._save_and_send()
        if protocol.closed:
            self.deserted = not leaving
            self._shut()
        if news or events or protocol.closed or self.play is not before:
            self.changed.emit(events)
        if protocol.broken and protocol is self.protocol:
            self._break()

    def reconnect(self) -> None:
        """Look for the other side: as the host by listening, and as the guest by calling."""
        pairing = self.remote.pairing
        self.offline = False
        self.obstacle = ""
        self.note_as_latest()
        if self.play.game.over:
            self._give_up.start(_AFTERWARDS_MS)
        if not pairing.hosting:
            self._dial()
        else:
            try:
                self._listen()
            except CannotListen as error:
                self.offline = True
                self.obstacle = str(error)
        self.changed.emit([])

    def call_off(self, ending: EarlyEnd = EarlyEnd.YOU_LEFT) -> None:
        """End the game if it is not over, tell the other side if we can, and go offline."""
        if self.protocol:
            self.protocol.call_off(ending)
            self.exchange()
            return
        events: list[ProtocolEvent] = []
        if not self.play.game.over:
            self.play.make(move := CallOff(ending))
            self._store.save(self.play)
            events.append(move)
        self._shut()
        self.changed.emit(events)

    def leave(self) -> None:
        """Go offline. A game that can be resumed is left unfinished; from any other we part."""
        if self.play.game.over or not self.remote.may_resume:
            self.call_off()
        else:
            self._go_offline()

    def quit(self) -> None:
        """Go offline as the program ends, when nothing more can be saved."""
        self.blockSignals(True)
        if self.protocol and self.connection and self.play.game.over:
            self.protocol.call_off(EarlyEnd.YOU_LEFT)
            self.connection.flush()
        self._shut()

    def _listen(self) -> None:
        """Wait for the guest, and be on its list in case our address has changed."""
        if self._server is None:
            self.keep_listening(GameServer(self.address, self))
        self._discovery.announce(self._book.name, self.address)

    def _screen(self, caller: Caller, greeting: Greeting) -> None:
        """Let our guest back in, even before we have noticed the break, and nobody else."""
        assert self._server is not None
        channel = caller.connection.channel
        for resumption in handshake.resumptions(channel, greeting, [self.play]):
            if resumption.proven:
                protocol = handshake.welcome_back(channel, resumption, self._book.name)
                self.attach(self._server.accept(caller), protocol)
                return
        self._server.decline(caller)

    def _dial(self) -> None:
        """Call without a name, since whoever has that address by now may be a stranger."""
        seconds = SILENT_SECONDS if self.remote.key else ACCEPTING_SECONDS
        self._client = GameClient(self.address, "", [self.play], seconds, self)
        self._client.answered.connect(self.attach)
        self._client.failed.connect(self._try_again)

    def _try_again(self, sentence: str, refused: bool) -> None:
        """Call again soon, unless that is no use."""
        self._client = None
        if refused:
            self.obstacle = sentence
            self._go_offline()
        else:
            self._redial.start(_REDIAL_MS)

    def _save_and_send(self) -> None:
        """Send what is queued once the game is on disk, or once it is known that it cannot be."""
        self._store.save(self.play)
        if self.protocol and self.protocol.closed:  # The connection will not last that long.
            self._send(self.play)
        else:
            self._store.when_saved(self.play, partial(self._send, self.play))

    def _send(self, saved: BattlePlay) -> None:
        if self.connection and saved is self.play:
            self.connection.flush()

    def _keep_alive(self) -> None:
        """Say that we are here, or notice that the other side is not."""
        if self.connection and self.connection.channel.silent:
            self._break()
        else:
            self._save_and_send()

    def _break(self) -> None:
        self._hang_up()
        if self.remote.may_resume:
            self.reconnect()
        else:
            self.deserted = True
            self.call_off(EarlyEnd.CONNECTION_LOST)

    def _go_offline(self) -> None:
        self._shut()
        self.changed.emit([])

    def _shut(self) -> None:
        self._stop_seeking()
        self._hang_up()
        if self._client:
            self._client.hang_up()
        if self._server:
            self._server.close()
        self._client = self._server = None
        self.offline = True

    def _stop_seeking(self) -> None:
        self._redial.stop()
        self._give_up.stop()
        self._discovery.stop()

    def _hang_up(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection = self.protocol = None
