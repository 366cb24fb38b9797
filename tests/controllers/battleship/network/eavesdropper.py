"""A third party on loopback, which carries a game's connections, records them and replays them."""

import re
from base64 import b64decode
from typing import NamedTuple

from PyQt5.QtNetwork import QAbstractSocket, QHostAddress, QTcpServer, QTcpSocket

from tests.controllers.battleship.network.mate import play
from tests.models.battleship.network.table import greeting

CHAT = "the spare key is under the mat"


def hung_up(socket):
    return socket.state() == QAbstractSocket.UnconnectedState


class Recording(NamedTuple):
    guest: bytearray
    host: bytearray


class Eavesdropper:
    def __init__(self, host_port):
        self.host_port = host_port
        self.recordings = []
        self.sockets = []
        self.posing_with = None
        """Bytes with which to answer each caller, in place of the host."""
        self.told = bytearray()
        """All that either side said to it while it was replaying."""
        self.server = QTcpServer()
        assert self.server.listen(QHostAddress("127.0.0.1"), 0)
        self.server.newConnection.connect(self._answer)
        self.port = self.server.serverPort()

    def cut(self):
        for socket in self.sockets:
            socket.abort()

    def close(self):
        self.server.close()
        self.cut()

    def call(self, data):
        socket = self._dial()
        self._replay(socket, data)
        return socket

    def has_seen(self, text):
        """Whether the text went by as it is, or only in base64."""
        seen = b"".join([*(b"".join(both) for both in self.recordings), self.told])
        boxes = b"".join(map(b64decode, re.findall(rb"<box>(.*?)</box>", seen)))
        return text.encode() in seen + boxes

    def _dial(self):
        self.sockets.append(socket := QTcpSocket())
        socket.connectToHost("127.0.0.1", self.host_port)
        assert socket.waitForConnected()
        return socket

    def _replay(self, socket, data):
        socket.readyRead.connect(lambda: self.told.extend(socket.readAll().data()))
        socket.write(bytes(data))

    def _answer(self):
        self.sockets.append(guest := self.server.nextPendingConnection())
        if self.posing_with is not None:
            self._replay(guest, self.posing_with)
            return
        host = self._dial()
        self.recordings.append(recording := Recording(bytearray(), bytearray()))
        self._carry(guest, host, recording.guest)
        self._carry(host, guest, recording.host)

    def _carry(self, source, sink, record):
        def carry():
            record.extend(data := source.readAll().data())
            if not hung_up(sink):
                sink.write(data)

        source.readyRead.connect(carry)
        source.disconnected.connect(sink.disconnectFromHost)


class Findings(NamedTuple):
    replays: int
    seats_taken: int
    secrets_seen: list
    verified: bool


def record_and_replay(ana, ben, rules):
    """Record a game's first connection and its second, and replay both in every way."""
    eve = Eavesdropper(ana.host("--rules", rules))
    ben.join(eve.port)
    ana.accept(), ana.place(), ben.place()
    for speaker, listener in (ana, ben), (ben, ana):
        speaker.type("chat", CHAT)
        listener.until(lambda: CHAT in listener.chat)  # noqa: B023
        play(ana, ben, 2)
        before = len(eve.recordings)
        eve.cut()
        ana.until(lambda: len(eve.recordings) > before and ana.connected and ben.connected)  # noqa: B023
    recordings = [Recording(*map(bytes, both)) for both in eve.recordings]
    seats = []

    def call_the_host(is_seated):
        for recording in recordings:
            socket = eve.call(recording.guest)
            ana.until(lambda: hung_up(socket) or is_seated())  # noqa: B023
            seats.append(is_seated())

    friend = ana.link.connection
    call_the_host(lambda: ana.link.connection is not friend)

    for recording in recordings:
        eve.posing_with = recording.host
        eve.cut()
        ben.until(lambda: not ben.connected)
        ben.click(*["reconnect"] * ben.link.offline)
        ben.until(lambda: ben.link.offline or ben.connected)
        seats.append(ben.connected)
    call_the_host(lambda: ana.connected)

    ana.player.restart()
    eve.host_port = ana.host()
    call_the_host(lambda: ana.player.sees("guess_panel") or ana.player.sees("accept"))

    eve.posing_with = None
    ben.click("reconnect")
    ana.until_playing()
    play(ana, ben)
    remote = ana.game.remote
    secrets = [CHAT, "Ana<", "Ben<", remote.key, remote.pairing.series, remote.pairing.salt]
    seen = [secret for secret in secrets if eve.has_seen(secret)]
    verified = "Verified" in ana.status and "Verified" in ben.status
    eve.close()
    return Findings(len(seats), sum(seats), seen, verified)


def reads_knavalbattles_chat(ana):
    """The control: what is not encrypted can be found in this way."""
    eve = Eavesdropper(ana.host())
    eve.call(greeting("Kay"))
    ana.accept("accept_four")
    ana.type("chat", CHAT)
    ana.until(lambda: b'"Chat"' in eve.told)
    eve.close()
    return eve.has_seen(CHAT)
