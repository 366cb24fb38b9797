"""What the store remembers of network play: a name, an address, and the games that can go on."""

import random
from contextlib import suppress

from models.battleship.game import BattleshipGame
from models.battleship.network.messages import LONGEST_NAME, one_line
from models.battleship.network.transcript import BattlePlay, remote_of
from models.battleship.starts import GAME
from models.store.store import Store, UnreadableGame

_NAME = "battleship.network.name"
_CALLED = "battleship.network.called"
_HOSTED = "battleship.network.hosted"
_JOINED = "battleship.network.joined"

_MADE_UP_NAMES = ("Albatross", "Barracuda", "Kraken", "Narwhal", "Orca", "Pelican", "Triton")
_MOST_UNFINISHED = 10
"""Among how many of the latest unfinished battles Host and Join look for one to resume."""


class AddressBook:
    """Reads and writes those settings."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def name(self) -> str:
        """The player's name. Strangers see it, so it is made up until the player types one."""
        name = one_line(self._store.setting(_NAME, ""), LONGEST_NAME)
        if not name:
            self.name = name = f"{random.choice(_MADE_UP_NAMES)} {random.randrange(10, 100)}"
        return name

    @name.setter
    def name(self, name: str) -> None:
        self._store.remember(_NAME, name)

    @property
    def last_called(self) -> str:
        """The address at which a host last answered, as it is typed."""
        return self._store.setting(_CALLED, "")

    @last_called.setter
    def last_called(self, address: str) -> None:
        self._store.remember(_CALLED, address)

    def note(self, play: BattlePlay) -> None:
        """Make this the latest game in its role."""
        self._store.remember(_HOSTED if remote_of(play.game).pairing.hosting else _JOINED, play.id)

    def resumable(self, *, hosting: bool) -> list[BattlePlay]:
        """Our unfinished games in a role, after the latest, whose end the other side may lack."""
        latest = self._store.setting(_HOSTED if hosting else _JOINED, "")
        unfinished = self._store.entries(game=GAME, over=False, limit=_MOST_UNFINISHED)
        plays = []
        for play_id in dict.fromkeys([latest, *(entry.id for entry in unfinished)]):
            with suppress(UnreadableGame):
                play = self._store.load(play_id, BattleshipGame)
                remote = play.game.remote
                if remote and remote.may_resume and remote.pairing.hosting == hosting:
                    plays.append(play)
        return plays
