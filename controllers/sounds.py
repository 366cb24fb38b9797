"""Short sounds, or silence where there is nothing to play them on.

They are played by a process of their own, so an audio driver that crashes or hangs takes only the
sound with it.
"""

import atexit
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from PyQt5.QtCore import QObject, QTimer

_PLAYER = (sys.executable, "-m", "controllers.sound_player")


class Sounds(QObject):
    """Plays a folder's WAV files by name. The player's process starts with the first."""

    def __init__(self, folder: Path, player: tuple[str, ...] = _PLAYER) -> None:
        """Start unmuted. ``player`` is the command that takes the folder, and reads names."""
        super().__init__()
        self.muted = False
        self._next = ""
        self._names: SimpleQueue[str] = SimpleQueue()
        self._relay = Thread(target=_relay, args=([*player, str(folder)], self._names), daemon=True)
        # A sound waits for the screen to be drawn, and the last one asked for wins.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.setInterval(10)
        self._soon.timeout.connect(self._play_next)

    def play(self, name: str) -> None:
        """Play ``name.wav`` in a moment."""
        if not self.muted:
            self._next = name
            self._soon.start()

    def _play_next(self) -> None:
        """Hand on the sound that waits, unless the player has ended."""
        if self._relay.ident is None:
            self._relay.start()
        if self._relay.is_alive():
            self._names.put(self._next)


def _relay(command: list[str], names: SimpleQueue[str]) -> None:
    """Start the player and write names to it until it ends. A write may block, hence the thread."""
    import subprocess  # Here, as it would slow the first frame.

    with (
        suppress(OSError),
        subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parent.parent,  # Elsewhere, -m might find another `controllers`.
        ) as player,
    ):
        assert player.stdin is not None
        atexit.register(player.kill)
        while True:
            player.stdin.write(f"{names.get()}\n".encode())
