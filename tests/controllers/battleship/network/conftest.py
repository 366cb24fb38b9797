import pytest
from PyQt5.QtNetwork import QTcpSocket

from tests.controllers.battleship.network.mate import Mate
from tests.player import Player


@pytest.fixture
def ana(player):
    return Mate(player, "Ana")


@pytest.fixture
def ben(ana, qtbot, tmp_path):
    """A second copy of Recess, with a store of its own."""
    player = Player(qtbot, tmp_path / "ben")
    yield Mate(player, "Ben")
    player.quit()
    player.dispose()


@pytest.fixture
def dial(qtbot):
    """Opens a bare connection to a port on this computer, and sends it some bytes."""
    sockets = []

    def dial(port, data=b""):
        sockets.append(socket := QTcpSocket())
        with qtbot.waitSignal(socket.connected):
            socket.connectToHost("127.0.0.1", port)
        socket.write(data)
        return socket

    yield dial
    for socket in sockets:
        socket.abort()
