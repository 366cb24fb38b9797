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


def fake_player(tmp_path, then):
    """A player that notes the first name that it is asked for, and then does something."""
    heard = tmp_path / "heard"
    script = f"import os, time; open({str(heard)!r}, 'w').write(input()); {then}"
    return Sounds(FOLDER, (sys.executable, "-c", script)), heard


def test_a_player_that_crashes_takes_only_the_sound_with_it(qtbot, tmp_path, capfd):
    sounds, heard = fake_player(tmp_path, "os.write(2, b'Oh no'); os._exit(139)")
    sounds.play("miss")
    sounds.play("hit")
    qtbot.waitUntil(heard.exists, timeout=60_000)
    play_until_the_player_is_gone(qtbot, sounds)
    assert (heard.read_text(), capfd.readouterr()) == ("hit", ("", ""))


def test_a_player_that_hangs_holds_nothing_up(qtbot, tmp_path):
    sounds, heard = fake_player(tmp_path, "time.sleep(600)")
    sounds.play("hit")
    qtbot.waitUntil(heard.exists, timeout=60_000)
    for _ in range(3):
        with qtbot.waitSignal(sounds._soon.timeout):
            sounds.play("more than a pipe holds" * 10_000)
    assert sounds._relay.is_alive()


def test_a_player_that_cannot_start_is_silent(qtbot, tmp_path):
    play_until_the_player_is_gone(qtbot, Sounds(FOLDER, (str(tmp_path / "nothing"),)))


@pytest.mark.skipif(sys.platform != "linux", reason="only PulseAudio's speakers can be taken away")
def test_without_speakers_the_player_ends_and_prints_nothing(qtbot, capfd, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", "unix:/nonexistent")
    play_until_the_player_is_gone(qtbot, Sounds(FOLDER))
    assert capfd.readouterr() == ("", "")


def play_until_the_player_is_gone(qtbot, sounds):
    def gone():
        with qtbot.waitSignal(sounds._soon.timeout):
            sounds.play("hit")
        return not sounds._relay.is_alive()

    qtbot.waitUntil(gone, timeout=60_000)


def test_a_muted_sound_is_never_started(qapp):
    sounds = Sounds(FOLDER)
    sounds.muted = True
    sounds.play("hit")
    assert not sounds._soon.isActive()
