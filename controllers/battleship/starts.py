"""What the store remembers between battles: options, the next layout, records, past fleets."""

from contextlib import suppress
from typing import Any

from assets import asset_folder
from models.battleship.battle.setup import Duel, Setup
from models.battleship.game import BattleshipGame
from models.battleship.json_forms import (
    read_duel,
    read_rule_set,
    read_setup,
    write_rule_set,
    write_setup,
)
from models.battleship.players.record import Record, records
from models.battleship.rules import Fleet, Rules
from models.battleship.rules.rule_sets import CUSTOM, RuleSet
from models.battleship.starts import GAME, BattleStart, classic_start, hidden_start
from models.seeded_random import new_seed
from models.store.settings import LEARNING
from models.store.store import Store, UnreadableGame
from models.words import tr, tr_noop

SEAS = (
    tr_noop("Gull Bay"),
    tr_noop("Herring Bank"),
    tr_noop("Lantern Sound"),
    tr_noop("Seal Rocks"),
    tr_noop("Foghorn Strait"),
    tr_noop("Kelp Shoals"),
    tr_noop("Pilot's Reach"),
    tr_noop("Oyster Roads"),
    tr_noop("Cape Squall"),
    tr_noop("Driftwood Cove"),
    tr_noop("Puffin Skerries"),
    tr_noop("The Narrows"),
    tr_noop("Whaler's Deep"),
    tr_noop("Coral Gap"),
    tr_noop("Smugglers' Firth"),
    tr_noop("Tern Island"),
    tr_noop("Iceberg Passage"),
    tr_noop("Moonlit Lagoon"),
    tr_noop("Wreckers' Point"),
    tr_noop("The Open Sea"),
)
"""What the shipped layouts are called, in the order of their files."""
REMEMBERED_GAMES = 30
_LAST_OPTIONS = "battleship.options"
_CUSTOM_RULES = "battleship.custom_rules"
_DUEL = "battleship.duel"
_NEXT_LAYOUT = "battleship.next_layout"


class Starts:
    """Makes starts against new enemies, from what is remembered."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def last_setup(self) -> Setup:
        """The last choices, with Fleet's options even if the mode is Classic."""
        return read_setup(self._store.setting(_LAST_OPTIONS, dict[str, Any]()))

    def remember(self, setup: Setup) -> None:
        """Keep the options for next time. Playing Classic does not forget Fleet's."""
        kept = self.last_setup._replace(mode=setup.mode) if setup.classic else setup
        self._store.remember(_LAST_OPTIONS, write_setup(kept))
        if setup.rule_set.name == CUSTOM:
            self._store.remember(_CUSTOM_RULES, write_rule_set(setup.rule_set))

    @property
    def last_custom_rules(self) -> RuleSet | None:
        """The rules that the player last made up, if any."""
        kept = self._store.setting(_CUSTOM_RULES, dict[str, Any]())
        return read_rule_set(kept) if kept else None

    @property
    def new_duel(self) -> Duel:
        """A first game between the two who last gave their names."""
        return read_duel(self._store.setting(_DUEL, list[Any]()))

    def remember_names(self, duel: Duel) -> None:
        """Keep the names for next time."""
        self._store.remember(_DUEL, [list(duel.names), [0, 0]])

    def fresh(self, setup: Setup, seed: int | None = None) -> BattleStart:
        """A battle against a new enemy: the next shipped layout in Classic, or a hidden fleet."""
        self.remember(setup)
        rng = new_seed() if seed is None else seed
        if not setup.classic:
            return hidden_start(setup, rng)
        return classic_start(self._layout(), tr(SEAS[self._next_layout]), rng)

    def note_finished(self, start: BattleStart) -> None:
        """Move on to the next shipped layout, if a battle against the present one has ended."""
        if start.options.setup.classic and not start.options.own and start.level == self._layout():
            self._store.remember(_NEXT_LAYOUT, self._next_layout + 1)

    @property
    def _next_layout(self) -> int:
        """The number of the layout that Classic has come to."""
        return self._store.setting(_NEXT_LAYOUT, 0) % len(SEAS)

    def _layout(self) -> str:
        file = asset_folder(GAME) / f"battleship_{self._next_layout}.txt"
        return file.read_text(encoding="utf-8")

    def records(self) -> dict[str, Record]:
        """The player's record in Classic, and against each rival."""
        entries = self._store.entries(game=GAME, over=True)
        return records(entry.result for entry in entries if entry.result)

    def past_fleets(self) -> list[tuple[Rules, Fleet]]:
        """The player's latest fleets with their rules, oldest first, if they may be learnt."""
        if not self._store.setting(*LEARNING):
            return []
        fleets = []
        for entry in self._store.entries(game=GAME, over=True, limit=REMEMBERED_GAMES):
            with suppress(UnreadableGame):
                game = self._store.load(entry.id, BattleshipGame).game
                if (
                    game.battle.log
                    and not game.screen_is_shared
                    and (fleet := game.ships(game.people[0]))
                ):
                    fleets.append((game.setup.rules, fleet))
        return fleets[::-1]
