"""Record network games as a third party on loopback, and replay them to both players.

Each recorded connection is replayed to the host during the game, during a break and in the lobby,
and to the guest as it calls back. The baseline is the same chat in the clear, as KNavalBattle has
it. Run as ``python -m benchmarks.network_replay``. The exit status is 1 if anything leaks.
"""

import os

from benchmarks.stage import Waiter, scratch
from models.battleship.rules.rule_sets import RULE_SETS


def main() -> int:
    """Play a game under each rule set, and print what the third party got."""
    os.environ.update(QT_QPA_PLATFORM="offscreen", RECESS_LOOPBACK="1")
    from app.desktop import start_qt
    from tests.controllers.battleship.network import eavesdropper
    from tests.controllers.battleship.network.mate import Mate
    from tests.player import Player

    application = start_qt()
    failed = False
    for rules in RULE_SETS:
        with scratch() as folder:
            ana, ben = (Mate(Player(Waiter(), folder / name), name) for name in ("Ana", "Ben"))
            found = eavesdropper.record_and_replay(ana, ben, rules)
            readable = eavesdropper.reads_knavalbattles_chat(ana)
            ana.player.quit()
            ben.player.quit()
        print(
            f"{rules}: {found.seats_taken} seats taken by {found.replays} replays, "
            f"{len(found.secrets_seen)} secrets seen (targets 0); "
            f"ended verified: {found.verified}; chat seen with KNavalBattle: {readable}"
        )
        failed |= bool(found.seats_taken or found.secrets_seen or not found.verified)
    application.quit()
    return failed


if __name__ == "__main__":
    raise SystemExit(main())
