"""One TCP connection: Qt's socket, carrying a channel's bytes."""

from PyQt5.QtCore import QObject, QTimer, pyqtSignal
from PyQt5.QtNetwork import QAbstractSocket, QTcpSocket

from models.battleship.network.channel import Channel
from models.battleship.network.reading import LONGEST_MESSAGE


class MessageSocket(QObject):
    """Feeds its channel whatever arrives, and sends only when it is flushed."""

    heard = pyqtSignal()
    ticked = pyqtSignal()
    """A second has passed."""
    lost = pyqtSignal()

    def __init__(self, socket: QTcpSocket, parent: QObject) -> None:
        """Take over a socket, which may be yet to connect."""
        super().__init__(parent)
        self.socket = socket
        self.channel = Channel()
        socket.setParent(self)
        socket.setReadBufferSize(LONGEST_MESSAGE)  # So that a flood waits outside.
        socket.readyRead.connect(self._read)
        socket.errorOccurred.connect(self.lost)
        self.clock = QTimer(self)
        self.clock.timeout.connect(self.tick)
        self.clock.start(1000)

    def hand_to(self, owner: QObject) -> None:
        """Belong to another owner, and signal to the old one no more."""
        self.setParent(owner)
        for signal in (self.heard, self.ticked, self.lost):
            if self.receivers(signal):
                signal.disconnect()

    def flush(self) -> None:
        """Send what the channel has queued, without waiting to fill a packet."""
        if (data := self.channel.take_unsent()) and self.socket.isOpen():
            self.socket.setSocketOption(QAbstractSocket.LowDelayOption, 1)
            self.socket.write(data)
            self.socket.flush()

    def close(self) -> None:
        """Let go of the connection, with no further signal."""
        self.blockSignals(True)
        self.clock.stop()
        self.socket.abort()
        self.deleteLater()

    def tick(self) -> None:
        """Let a second pass."""
        self.channel.tick()
        self.ticked.emit()

    def _read(self) -> None:
        self.channel.feed(self.socket.readAll().data())
        self.heard.emit()
