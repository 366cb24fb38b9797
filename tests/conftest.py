import gc
import os
import random
import sys

import pytest
from hypothesis import settings

from app.games import GAMES

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["RECESS_LANGUAGE"] = "en"
os.environ["RECESS_LOOPBACK"] = "1"  # No test hosts, browses or calls on a real network.
if os.path.isdir("/dev/shm"):  # A disk's sync after every move would be most of the suite's time.
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")
# Many tests start a new interpreter, which would otherwise compile all of Recess again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000)  # With all the tests in memory, each full collection is slow.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def runtime_folder(tmp_path_factory):
    """Qt warns if there is none, and a warning fails a test."""
    os.environ["XDG_RUNTIME_DIR"] = str(tmp_path_factory.mktemp("runtime"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RECESS_HOME", str(folder))
    return folder


@pytest.fixture
def games():
    return GAMES


@pytest.fixture
def player(qtbot, qapp, home, games):
    """The whole program on its home screen. A Qt warning or an exception in a slot fails."""
    from tests.player import Player

    random.seed(1)
    qapp.setStyle("Fusion")
    player = Player(qtbot, home, games)
    yield player
    player.quit()
    player.dispose()


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language in force belongs to the process, and so would outlast a test."""
    yield
    os.environ.pop("RECESS_SPEAKING", None)
