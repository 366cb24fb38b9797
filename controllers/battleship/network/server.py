"""The host's listening socket, and the callers who wait at it."""

from dataclasses import dataclass
from functools import partial
from ipaddress import IPv6Address, ip_address

from PyQt5.QtCore import QObject, pyqtSignal
from PyQt5.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer

from controllers.battleship.network import interfaces
from controllers.battleship.network.message_socket import MessageSocket
from models.battleship.network.greeting import Greeting, GreetingReader
from models.battleship.network.handshake import tell_to_update
from models.battleship.network.messages import Reject
from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd, ProtocolError
from models.words import tr, tr_noop

MOST_CALLERS = 16
GREETING_SECONDS = 10
"""How long a caller may take to say who it is."""


class CannotListen(OSError):
    """The address cannot be had. The text says what to try."""


@dataclass(eq=False)
class Caller:
    """A connection that has been neither accepted nor declined, and so has been told only a key."""

    connection: MessageSocket
    host: str
    reader: GreetingReader
    greeting: Greeting | None = None


class GameServer(QObject):
    """Hears many callers at once, so that a silent one keeps nobody out."""

    called = pyqtSignal(Caller, Greeting)
    changed = pyqtSignal()
    """A caller has gone."""
    outdated = pyqtSignal(str)
    """A caller of this name has been told to update Recess."""

    def __init__(self, address: Address, parent: QObject) -> None:
        """Listen, or raise CannotListen."""
        super().__init__(parent)
        self.callers: list[Caller] = []
        host = address.host or ("127.0.0.1" if interfaces.confined() else "")
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.NoProxy))
        self._server.newConnection.connect(self._take_connections)
        if fault := self._listen(Address(host, address.port)):
            self.deleteLater()
            raise CannotListen(fault)
        self.address = Address(host, self._server.serverPort())

    def accept(self, caller: Caller) -> MessageSocket:
        """Give up a caller's connection, for a game."""
        self.callers.remove(caller)
        caller.connection.hand_to(self)
        return caller.connection

    def decline(self, caller: Caller) -> None:
        """Say no, and nothing else."""
        if caller.greeting:
            caller.connection.channel.send(Reject(EarlyEnd.DECLINED.value))
            caller.connection.flush()
        self._drop(caller)

    def decline_all(self) -> None:
        """Say no to everyone who is waiting."""
        for caller in [*self.callers]:
            self.decline(caller)

    def close(self) -> None:
        """Stop listening."""
        self.blockSignals(True)
        self.decline_all()
        self._server.close()
        self.deleteLater()

    def _listen(self, address: Address) -> str:
        """Open the port. Returns why not, if it will not open."""
        if not interfaces.allowed(address):
            return tr(interfaces.CONFINED)
        where = QHostAddress(address.host) if address.host else QHostAddress(QHostAddress.Any)
        if self._server.listen(where, address.port):
            return ""
        match self._server.serverError():
            case QAbstractSocket.AddressInUseError:
                words = tr_noop("Port {port} is in use. Close the other game, or try another port.")
            case QAbstractSocket.SocketAddressNotAvailableError:
                words = tr_noop("{host} is not this computer's address. Try giving only a port.")
            case _:
                words = tr_noop("Port {port} is not allowed here. Try one above 1024.")
        return tr(words, host=address.host, port=str(address.port))

    def _take_connections(self) -> None:
        while socket := self._server.nextPendingConnection():
            connection = MessageSocket(socket, self)
            reader = GreetingReader(connection.channel, hosting=True)
            caller = Caller(connection, _plain(socket.peerAddress()), reader)
            connection.heard.connect(partial(self._hear, caller))
            connection.ticked.connect(partial(self._time_out, caller))
            connection.lost.connect(partial(self._drop, caller))
            if len(self.callers) == MOST_CALLERS:
                self._drop(max(self.callers, key=self._drop_priority))
            self.callers.append(caller)

    def _drop_priority(self, caller: Caller) -> tuple[int, bool]:
        """Who goes first: the computer with the most connections, and of those a silent one."""
        return sum(other.host == caller.host for other in self.callers), caller.greeting is None

    def _hear(self, caller: Caller) -> None:
        """Read a greeting, and nothing after it."""
        try:
            if caller.greeting:
                caller.connection.channel.pass_over()
                return
            caller.greeting = caller.reader.read()
        except ProtocolError:
            self._drop(caller)
            return
        caller.connection.flush()
        if caller.greeting and caller.greeting.header.outdated:
            tell_to_update(caller.connection.channel)
            caller.connection.flush()
            self._drop(caller)
            self.outdated.emit(caller.greeting.name)
        elif caller.greeting:
            self.called.emit(caller, caller.greeting)

    def _time_out(self, caller: Caller) -> None:
        """Hang up on a caller who does not say who it is."""
        if caller.greeting is None and caller.connection.channel.age >= GREETING_SECONDS:
            self._drop(caller)

    def _drop(self, caller: Caller) -> None:
        if caller in self.callers:
            self.callers.remove(caller)
            caller.connection.close()
            self.changed.emit()


def _plain(address: QHostAddress) -> str:
    """An address as people know it: a socket for both kinds gives IPv4 ones in IPv6's form."""
    ip = ip_address(address.toString() or "::")
    return str((isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip)
