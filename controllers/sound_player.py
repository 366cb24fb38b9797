"""The process that plays sounds: one name on each line of its input, until that ends."""

import ctypes
import sys
from pathlib import Path
from threading import Thread

from PyQt5.QtCore import QCoreApplication, QObject, QUrl, pyqtSignal
from PyQt5.QtMultimedia import QAudio, QAudioDeviceInfo, QSoundEffect

_NO_CRASH_DIALOG = 2
"""Windows's SEM_NOGPFAULTERRORBOX."""


class SoundPlayer(QObject):
    """Holds a folder's sounds ready."""

    asked = pyqtSignal(str)
    finished = pyqtSignal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._effects = {}
        for file in folder.glob("*.wav"):
            effect = self._effects[file.stem] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(str(file)))
        self.asked.connect(self._play)

    def listen(self) -> None:
        """Signal each name that is read. This blocks, so it runs on a thread."""
        for line in sys.stdin:
            self.asked.emit(line.strip())
        self.finished.emit()

    def _play(self, name: str) -> None:
        """Play a sound, if there is one of that name."""
        if effect := self._effects.get(name):
            effect.play()


def has_speakers() -> bool:
    """Whether there is anything to play on.

    Qt lists a nameless device when there is none. It also lists ALSA's, though on Linux its sound
    effects play only through PulseAudio or PipeWire.
    """
    devices = QAudioDeviceInfo.availableDevices(QAudio.AudioOutput)
    return any(device.deviceName() and device.realm() != "alsa" for device in devices)


def main(folder: Path) -> None:
    """Play what is asked for, or end at once if nobody could hear it."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_NO_CRASH_DIALOG)
    application = QCoreApplication(["Recess"])
    if has_speakers():
        player = SoundPlayer(folder)
        player.finished.connect(application.quit)
        Thread(target=player.listen, daemon=True).start()
        application.exec_()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
