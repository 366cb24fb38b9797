"""What the store remembers of network play: a name, an address, rules, and the latest games."""

import getpass
from contextlib import suppress

from models.battleship.game import BattleshipGame
from models.battleship.network.greeting import NAMELESS
from models.battleship.network.messages import LONGEST_NAME, one_line
from models.battleship.network.transcript import BattlePlay, remote_of
from models.store.store import Store, UnreadableGame

_NAME, _CALLED = "battleship.network.name", "battleship.network.called"
_HOSTED, _JOINED = "battleship.network.hosted", "battleship.network.joined"


class AddressBook:
    """Reads and writes those settings."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def name(self) -> str:
        """The player's name. Until one is chosen, it is the one that they log in under."""
        name = self._store.setting(_NAME, "")
        with suppress(OSError, KeyError, ImportError):  # Each is some system's way to have none.
            name = name or getpass.getuser().capitalize()
        return one_line(name, LONGEST_NAME) or NAMELESS

    @name.setter
    def name(self, name: str) -> None:
        """Choose it."""
        self._store.remember(_NAME, name)

    @property
    def last_called(self) -> str:
        """The address at which a host last answered, as it is typed."""
        return self._store.setting(_CALLED, "")

    @last_called.setter
    def last_called(self, address: str) -> None:
        """Note it."""
        self._store.remember(_CALLED, address)

    def note(self, play: BattlePlay) -> None:
        """Make this the latest game in its role."""
        self._store.remember(_HOSTED if remote_of(play.game).pairing.hosting else _JOINED, play.id)

    def latest(self, *, hosting: bool) -> BattlePlay | None:
        """The latest game in a role, if it can be gone on with."""
        play_id = self._store.setting(_HOSTED if hosting else _JOINED, "")
        with suppress(UnreadableGame):
            play = self._store.load(play_id, BattleshipGame)
            if play.game.remote and play.game.remote.may_resume:
                return play
        return None
