"""Where a battle's enemy and options come from."""

from collections.abc import Mapping
from typing import Any

from assets import asset_folder
from controllers.services import Services
from models.battleship.setup import CLASSIC, FLEET, Setup, given_start, hidden_start
from models.dice import new_seed
from models.play.record import Start

LAYOUTS = 20
DAILY = Setup(FLEET, "density")

_LAST_OPTIONS = "battleship.options"
_NEXT_LAYOUT = "battleship.next_layout"


class Starts:
    """Makes starts, and remembers the last options and which shipped layout is next."""

    def __init__(self, services: Services) -> None:
        """Keep what is remembered in the suite's store."""
        self._services, self._store = services, services.store

    def setup(self, changes: Mapping[str, Any]) -> Setup:
        """The last options, with some changed."""
        return Setup.of({**self._store.setting(_LAST_OPTIONS, dict[str, Any]()), **changes})

    def fresh(self, setup: Setup, seed: object = None) -> Start:
        """A battle against a new enemy: the next shipped layout in Classic, or a hidden fleet."""
        self.remember(setup)
        if not setup.classic:
            return hidden_start(setup, _seed(seed))
        number = self._store.setting(_NEXT_LAYOUT, 0) % LAYOUTS
        self._store.remember(_NEXT_LAYOUT, number + 1)
        name = f"battleship_{number}.txt"
        level = (asset_folder("battleship") / name).read_text(encoding="utf-8")
        return self._classic(_seed(seed), level, name)

    def own(self, setup: Setup, level: str, name: str, options: Mapping[str, Any]) -> Start:
        """A battle against a file or code, as near to the setup as the layout allows."""
        seed, ships = _seed(options.get("seed")), options.get("ships")
        if setup.two_players:
            setup = setup._replace(opponent="hunter")
        start = (
            given_start(setup, seed, level, name, ships)
            or given_start(setup._replace(touching=True), seed, level, name, ships)
            or self._classic(seed, level, name)
        )
        options = {**start.options, "own": True}
        if (played := Setup.of(options)) != setup:
            options["caveat"] = (
                f"{name} does not split into ships of 5, 4, 3, 3 and 2, so it cannot be played "
                "in Fleet. Here it is in Classic."
                if played.classic
                else f"The ships in {name} touch, so touching is allowed in this battle."
            )
        return start._replace(options=options)

    def daily(self, level: str, title: str, level_id: str) -> Start:
        """A day's battle, with the same options and the same dice for everyone."""
        start = given_start(DAILY, level_id, level, title)
        assert start is not None, "a generated layout is a fleet"
        return start._replace(level_id=level_id)

    def remember(self, setup: Setup) -> None:
        """Keep the options for next time. Playing Classic does not forget Fleet's."""
        last = self._store.setting(_LAST_OPTIONS, dict[str, Any]())
        options = {**last, "mode": CLASSIC} if setup.classic else setup._asdict()
        self._store.remember(_LAST_OPTIONS, options)

    @staticmethod
    def _classic(seed: int | str, level: str, name: str) -> Start:
        """A Classic battle, which any layout allows."""
        start = given_start(Setup(), seed, level, name)
        assert start is not None
        return start


def _seed(given: object) -> int | str:
    """The seed that was asked for, or a new one."""
    return given if isinstance(given, int) else new_seed()
