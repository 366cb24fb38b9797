"""The guest's call to a host, up to the host's greeting."""

from PyQt5.QtCore import QObject, QTimer, pyqtSignal
from PyQt5.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpSocket

from controllers.battleship.network import interfaces
from controllers.battleship.network.message_socket import MessageSocket
from models.battleship.network import handshake
from models.battleship.network.greeting import GreetingReader
from models.battleship.network.protocol_state import ProtocolState
from models.battleship.network.transcript import BattlePlay
from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd, ProtocolError

CONNECTING_SECONDS = 6


class GameClient(QObject):
    """Ends in just one of ``answered`` and ``failed``, unless it is hung up."""

    ringing = pyqtSignal()
    """The host has our greeting, and is yet to accept."""
    answered = pyqtSignal(MessageSocket, ProtocolState)
    failed = pyqtSignal(str, bool)
    """With what to try, and whether the host has refused, so that calling again is no use."""

    def __init__(
        self, address: Address, name: str, latest: BattlePlay | None, seconds: int, parent: QObject
    ) -> None:
        """Call under a name, ready to go on with our ``latest`` game, and wait so many seconds."""
        super().__init__(parent)
        self._address, self._latest, self._seconds = address, latest, seconds
        self._connected = False
        self.connection = connection = MessageSocket(QTcpSocket(), self)
        self._reader = GreetingReader(connection.channel)
        handshake.call(connection.channel, name, latest)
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
            self._fail(interfaces.CONFINED, refused=True)

    def _greet(self) -> None:
        self._connected = True
        self.ringing.emit()
        self.connection.flush()

    def _hear(self) -> None:
        """Sit down to the game, once the host's greeting is whole."""
        try:
            if not (host := self._reader.read()):
                return
            protocol = handshake.enter(self.connection.channel, host, self._address, self._latest)
        except ProtocolError as error:
            sentence = error.ending.sentence(self._address.short)
            advice = "" if error.ending is EarlyEnd.DECLINED else "Check the address and the port."
            self._fail(f"{sentence} {advice}".strip(), refused=True)
        else:
            self.connection.hand_to(self)
            self.deleteLater()
            self.answered.emit(self.connection, protocol)

    def _count(self) -> None:
        where, age = self._address.short, self.connection.channel.age
        if not self._connected and age >= CONNECTING_SECONDS:
            self._fail(self._no_answer)
        elif age >= self._seconds:
            self._fail(f"Nobody at {where} accepted. Ask them to press Accept, and call again.")

    def _explain(self) -> None:
        where = self._address.short
        match self.connection.socket.error():  # type: ignore[operator]
            case QAbstractSocket.ConnectionRefusedError:
                self._fail(f"No game is open at {where}. Ask your friend to choose Host first.")
            case QAbstractSocket.HostNotFoundError:
                self._fail(f"No computer is called {where}. Try the address on the host's screen.")
            case _ if self._connected:
                self._fail(f"{where} hung up. Ask whether they are still hosting, and call again.")
            case _:
                self._fail(self._no_answer)

    @property
    def _no_answer(self) -> str:
        """What to try when nothing comes back."""
        return (
            f"No answer from {self._address.short}. Check the address, that you are on the same "
            f"network, and that its firewall allows port {self._address.port}."
        )

    def _fail(self, sentence: str, *, refused: bool = False) -> None:
        self.hang_up()
        self.failed.emit(sentence, refused)
