import re
import sys
import wave
from array import array
from pathlib import Path

import pytest

import controllers
from assets import asset_folder
from controllers.sounds import Sounds

FOLDER = asset_folder("sounds")


def test_every_sound_is_short_quiet_and_used():
    source = "".join(
        f.read_text(encoding="utf-8") for f in Path(controllers.__file__).parent.rglob("*.py")
    )
    for file in FOLDER.iterdir():
        with wave.open(str(file)) as sound:
            samples = array("h", sound.readframes(sound.getnframes()))
            assert len(samples) / sound.getframerate() < 0.7
        assert 1000 < max(map(abs, samples)) < 32767 / 4
        assert f'"{file.stem}"' in source
    assert set(re.findall(r'(?:sound=|sounds\.play\()"(\w+)"', source)) <= {
        f.stem for f in FOLDER.iterdir()
    }


@pytest.mark.parametrize("library", [True, False])
def test_without_a_device_or_library_it_is_silent_and_prints_nothing(
    qtbot, capfd, monkeypatch, library
):
    monkeypatch.setenv("PULSE_SERVER", "unix:/nonexistent")
    if not library:
        monkeypatch.setitem(sys.modules, "PyQt5.QtMultimedia", None)
    sounds = Sounds(FOLDER)
    with qtbot.waitSignal(sounds._soon.timeout):
        sounds.play("hit")
    assert sounds._effects == {} or (library and sys.platform != "linux")
    assert capfd.readouterr() == ("", "")


def test_a_muted_sound_is_never_started(qapp):
    sounds = Sounds(FOLDER)
    sounds.muted = True
    sounds.play("hit")
    assert not sounds._soon.isActive()
