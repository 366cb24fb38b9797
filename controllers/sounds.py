"""Short sounds, or silence where there is nothing to play them on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from PyQt5.QtCore import QObject, QTimer, QUrl, qInstallMessageHandler


class Sounds(QObject):
    """Plays a folder's WAV files by name. The audio library is loaded with the first."""

    def __init__(self, folder: Path) -> None:
        """Start unmuted."""
        super().__init__()
        self.muted = False
        self._folder = folder
        self._next = ""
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
        """Play the sound that waits."""
        if effect := self._effects.get(self._next):
            effect.play()

    @cached_property
    def _effects(self) -> dict[str, Any]:
        """A player for each file, or none at all without an audio library or device."""
        with _hushed():
            try:
                from PyQt5.QtMultimedia import QAudio, QAudioDeviceInfo, QSoundEffect
            except ImportError:
                return {}
            # Qt lists a nameless device when there is none. It also lists ALSA's, though on Linux
            # its sound effects play only through PulseAudio or PipeWire.
            devices = QAudioDeviceInfo.availableDevices(QAudio.AudioOutput)
            if not any(device.deviceName() and device.realm() != "alsa" for device in devices):
                return {}
            effects = {file: QSoundEffect(self) for file in self._folder.glob("*.wav")}
            for file, effect in effects.items():
                effect.setSource(QUrl.fromLocalFile(str(file)))
        return {file.stem: effect for file, effect in effects.items()}


@contextmanager
def _hushed() -> Iterator[None]:
    """Swallow the complaints of Qt, and those that ALSA writes straight to standard error."""
    handler = qInstallMessageHandler(lambda *_message: None)
    stderr = None
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        stderr = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        if stderr is not None:
            os.dup2(stderr, 2)
            os.close(stderr)
        qInstallMessageHandler(handler)
