"""The guest's call to a host, up to the host's greeting."""

from collections.abc import Sequence

from PyQt5.QtCore import QObject, QTimer, pyqtSignal
from PyQt5.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpSocket

from controllers.battleship.network import interfaces
from controllers.battleship.network.message_socket import MessageSocket
from models.battleship.network.handshake import GuestHandshake
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import BattlePlay
from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.words import sentences, tr, tr_noop

CONNECTING_SECONDS = 6
ACCEPTING_SECONDS = 120
"""How long a guest waits for a person to accept."""


class GameClient(QObject):
    """Ends in just one of ``answered`` and ``failed``, unless it is hung up."""

    waiting = pyqtSignal(str)
    """With what the call is waiting for."""
    answered = pyqtSignal(MessageSocket, ProtocolState)
    failed = pyqtSignal(str, bool)
    """With what to try, and whether the host has refused, so that calling again is no use."""

    def __init__(
        self,
        address: Address,
        name: str,
        plays: Sequence[BattlePlay],
        seconds: int,
        parent: QObject,
    ) -> None:
        """Call as a ``GuestHandshake`` does, and wait so many seconds."""
        super().__init__(parent)
        self._address = address
        self._seconds = seconds
        self._connected = False
        self.connection = connection = MessageSocket(QTcpSocket(), self)
        self._handshake = GuestHandshake(connection.channel, name, address, plays)
        connection.socket.setProxy(QNetworkProxy(QNetworkProxy.NoProxy))
        connection.socket.connected.connect(self._greet)
        connection.heard.connect(self._hear)
        connection.ticked.connect(self._count)
        connection.lost.connect(self._explain)
        # Dialling can fail on the spot, so it waits until our owner has connected the signals.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._dial)
        self._soon.start(0)

    def hang_up(self) -> None:
        """End the call, with no further signal."""
        self._soon.stop()
        self.connection.close()
        self.deleteLater()

    def _dial(self) -> None:
        if interfaces.allowed(self._address):
            self.connection.socket.connectToHost(*self._address)
        else:
            self._fail(tr(interfaces.CONFINED), refused=True)

    def _greet(self) -> None:
        self._connected = True
        self._say_what_we_wait_for()
        self.connection.flush()

    def _hear(self) -> None:
        try:
            protocol = self._handshake.receive()
        except ProtocolError as error:
            self.connection.flush()
            reason = error.ending.sentence(self._address.short)
            if error.ending not in (EarlyEnd.DECLINED, EarlyEnd.OUTDATED):
                reason = sentences(reason, tr("Check the address and the port."))
            self._fail(reason, refused=True)
            return
        if protocol:
            self.connection.hand_to(self)
            self.deleteLater()
            self.answered.emit(self.connection, protocol)
        else:
            self._say_what_we_wait_for()
            self.connection.flush()

    def _count(self) -> None:
        age = self.connection.channel.age
        if not self._connected:
            if age >= CONNECTING_SECONDS:
                self._fail(self._no_answer)
        elif age >= self._seconds:
            self._fail(
                tr(
                    "Nobody at {address} accepted. Ask them to press Accept, and call again.",
                    address=self._address.short,
                )
            )
        elif self._handshake.tick():
            self._say_what_we_wait_for()
            self.connection.flush()

    def _say_what_we_wait_for(self) -> None:
        if self._handshake.host_seems_outdated:
            words = tr_noop("{address} seems to have an older Recess. Ask them to update it.")
        else:
            words = tr_noop("Waiting for the host at {address} to accept.")
        self.waiting.emit(tr(words, address=self._address.short))

    def _explain(self) -> None:
        match self.connection.socket.error():  # type: ignore[operator]
            case QAbstractSocket.ConnectionRefusedError:
                words = tr_noop(
                    "No game is open at {address}. Ask your friend to choose Host first."
                )
            case QAbstractSocket.HostNotFoundError:
                words = tr_noop(
                    "No computer is called {address}. Try the address on the host's screen."
                )
            case _ if self._connected:
                words = tr_noop(
                    "{address} hung up. Ask whether they are still hosting, and call again."
                )
            case _:
                self._fail(self._no_answer)
                return
        self._fail(tr(words, address=self._address.short))

    @property
    def _no_answer(self) -> str:
        return tr(
            "No answer from {address}. Check the address, that you are on the same "
            "network, and that its firewall allows port {port}.",
            address=self._address.short,
            port=str(self._address.port),
        )

    def _fail(self, sentence: str, *, refused: bool = False) -> None:
        self.hang_up()
        self.failed.emit(sentence, refused)
