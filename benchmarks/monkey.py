"""The tests' monkey, for as long as you like: ``python -m benchmarks.monkey [EVENTS] [SEED]``."""

import random
import sys
import traceback

import pytest
from PyQt5.QtCore import QEvent, qInstallMessageHandler

from app.desktop import start_qt
from benchmarks.stage import Waiter, in_child, scratch, x_server
from tests.monkey import Monkey
from tests.player import Player


def run(events: int = 100_000, seed: int = 1) -> None:
    """Run the monkey, and count exceptions, Qt warnings and broken rules. The target is none."""
    faults = []

    def note(text: str) -> None:
        """Print each kind of fault once."""
        if text not in faults:
            print(text, file=sys.stderr)
        faults.append(text)

    with scratch() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RECESS_LANGUAGE", "en")  # The monkey reads the status line.
        application = start_qt()
        sys.excepthook = lambda _kind, error, _trace: note(
            "".join(traceback.format_exception(error))
        )
        qInstallMessageHandler(lambda _kind, _context, message: note(message))
        random.seed(seed)
        monkey = Monkey(Player(Waiter(), folder / "home"), seed, patch.setattr)
        for _ in range(events):
            try:
                monkey.run(1)
            except Exception:
                note(traceback.format_exc())
            application.sendPostedEvents(None, QEvent.DeferredDelete)
        monkey.player.quit()
    print(
        f"{events:,} events, {len(monkey.endings)} games finished, {len(faults)} faults (target 0)"
    )
    print(", ".join(f"{page} {count:,}" for page, count in monkey.pages.most_common()))


if __name__ == "__main__":
    with x_server():
        print(in_child("benchmarks.monkey:run", *map(int, sys.argv[1:])), end="")
