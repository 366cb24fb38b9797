"""What the store remembers between battles: the last options, the next layout, past fleets."""

from contextlib import suppress
from typing import Any

from assets import asset_folder
from models.battleship.game import BattleshipGame
from models.battleship.json_forms import read_setup, write_setup
from models.battleship.rules import Fleet, Rules
from models.battleship.setup import Setup
from models.battleship.starts import GAME, BattleStart, classic_start, hidden_start
from models.dice import new_seed
from models.store.settings import LEARNING
from models.store.store import Store, UnreadableGame

LAYOUTS = 20
REMEMBERED_GAMES = 30
_LAST_OPTIONS = "battleship.options"
_NEXT_LAYOUT = "battleship.next_layout"


class Starts:
    """Makes starts against new enemies, from what is remembered."""

    def __init__(self, store: Store) -> None:
        """Keep what is remembered in this store."""
        self._store = store

    @property
    def last_setup(self) -> Setup:
        """The last choices, with Fleet's options even if the mode is Classic."""
        return read_setup(self._store.setting(_LAST_OPTIONS, dict[str, Any]()))

    def remember(self, setup: Setup) -> None:
        """Keep the options for next time. Playing Classic does not forget Fleet's."""
        kept = self.last_setup._replace(mode=setup.mode) if setup.classic else setup
        self._store.remember(_LAST_OPTIONS, write_setup(kept))

    def fresh(self, setup: Setup, seed: int | None = None) -> BattleStart:
        """A battle against a new enemy: the next shipped layout in Classic, or a hidden fleet."""
        self.remember(setup)
        dice = new_seed() if seed is None else seed
        if not setup.classic:
            return hidden_start(setup, dice)
        number = self._store.setting(_NEXT_LAYOUT, 0) % LAYOUTS
        self._store.remember(_NEXT_LAYOUT, number + 1)
        file = asset_folder(GAME) / f"battleship_{number}.txt"
        return classic_start(file.read_text(encoding="utf-8"), file.name, dice)

    def past_fleets(self) -> list[tuple[Rules, Fleet]]:
        """The player's latest fleets with their rules, oldest first, if they may be learnt."""
        if not self._store.setting(*LEARNING):
            return []
        fleets = []
        for entry in self._store.entries(game=GAME, over=True, limit=REMEMBERED_GAMES):
            with suppress(UnreadableGame):
                game = self._store.load(entry.id, BattleshipGame).game
                if not game.screen_is_shared and (fleet := game.ships(game.people[0])):
                    fleets.append((game.setup.rules, fleet))
        return fleets[::-1]
