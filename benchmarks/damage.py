"""That one flipped bit costs little, and never in silence: ``python -m benchmarks.damage [FLIPS]``.

Each flip is made in a fresh copy of a store of real games, in today's format or release 2's. A
third are in the header, a third in the schema, and the rest anywhere that holds data.
"""

import os
import random
import sys
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.saving import battle
from benchmarks.stage import Waiter, scratch
from models.store.settings import LEARNING, REDUCED_MOTION, SOUND
from models.store.store import FILE_NAME, Store, UnreadableGame
from tests.games import game_named

RELEASE_2 = Path(__file__).parent.parent / "tests" / "release_2" / "store-v3.db"
PAGE = 4096


def games_in(store: Store) -> dict[str, list | None]:
    """Every game's events, or None for one that the player is told cannot be read."""
    games = dict.fromkeys(entry.id for entry in store.entries())
    for entry in store.entries():
        with suppress(UnreadableGame, StopIteration):
            games[entry.id] = store.load(entry.id, game_named(entry.game).load_game()).events
    return games


def shown_by(store: Store) -> tuple[dict, dict]:
    """History's lines and the settings."""
    lines = {entry.id: entry for entry in store.entries()}
    return lines, dict(store.writer.contents().settings)


def sound_stores() -> dict[str, tuple[bytes, dict, tuple | None]]:
    """The bytes of each store, its games, and its lines and settings if those have checksums."""
    with scratch() as home:
        (home / FILE_NAME).write_bytes(RELEASE_2.read_bytes())
        store = Store(home)
        old = games_in(store)
        for seed in range(5):
            store.save(battle(seed))
        for setting in (SOUND, REDUCED_MOTION, LEARNING):
            store.remember(setting.key, not setting.default)
        new, shown = games_in(store), shown_by(store)
        store.close()
        return {
            "today's": (store.path.read_bytes(), new, shown),
            "release 2's": (RELEASE_2.read_bytes(), old, None),
        }


def place_to_flip(data: bytes, rng: random.Random) -> int:
    """A byte that matters: most of an unused page is zeros, in which a flip does nothing."""
    end = rng.choice((100, PAGE, len(data)))
    while True:
        at = rng.randrange(end)
        if at < 100 or any(data[at - 4 : at + 4]):
            return at


def outcome_of(home: Path, games: dict, shown: tuple | None) -> str:
    """Start the window on a store, go through its history, and see that a new game is kept."""
    from tests.player import Player

    player = Player(Waiter(), home)
    try:
        player.click("history")
        lines, settings = shown_by(player.store)
        found = games_in(player.store)
        player.store.save(play := battle(99).rewound(5))
        player.settle()
        told = player.sees("damage")
    finally:
        player.window.may_close = lambda: True
        player.quit()
        player.dispose()
    later = Store(home)
    saved = later.entries(id=play.id) and later.load(play.id, type(play.game)).events == play.events
    later.close()
    if not saved:
        return "SAVING STOPPED"
    if shown and not told and lines != shown[0]:
        return "A LINE CHANGED IN SILENCE"
    if shown and not told and not settings.items() >= shown[1].items():
        return "A SETTING CHANGED IN SILENCE"
    changed = [found.get(key, []) for key, events in games.items() if found.get(key) != events]
    if not changed:
        return "mended, with every game whole" if told else "no game affected"
    if told or all(events is None for events in changed):
        return "a game hurt, and the player told"
    lengths_kept = all(len(found.get(key) or []) == len(events) for key, events in games.items())
    return "a move changed in silence" if lengths_kept else "SHORTENED IN SILENCE"


def main(flips: int = 1000, seed: int = 1) -> None:
    """Flip bits, and count what comes of them. Nothing in capitals may happen."""
    from app.desktop import start_qt

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = start_qt()
    errors = []
    sys.excepthook = lambda *error: errors.append(error[1])
    rng = random.Random(seed)
    stores = sound_stores()
    counts = Counter()
    for _ in range(flips):
        (name,) = rng.choices(list(stores), (4, 1))
        data = bytearray(stores[name][0])
        at, bit = place_to_flip(data, rng), rng.randrange(8)
        data[at] ^= 1 << bit
        with scratch() as home:
            (home / FILE_NAME).write_bytes(data)
            try:
                outcome = outcome_of(home, *stores[name][1:])
            except Exception as error:
                errors.append(error)
        if errors:
            outcome = "AN EXCEPTION"
            traceback.print_exception(errors[0])
            errors.clear()
        if outcome.isupper():
            print(f"{outcome}: bit {bit} of byte {at} in {name} store", flush=True)
        counts[name, outcome] += 1
    for (name, outcome), count in sorted(counts.items()):
        print(f"{count:5} in {name} store: {outcome}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
