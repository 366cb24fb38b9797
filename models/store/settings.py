"""The settings that a player can change, each as its key in the store and its default."""

from typing import Any, NamedTuple


class Setting(NamedTuple):
    """Read one with ``store.setting(*SOUND)``."""

    key: str
    default: Any


THEME = Setting("theme", "system")
SYSTEM_IS_DARK = Setting("system_is_dark", False)
REDUCED_MOTION = Setting("reduced_motion", False)
SOUND = Setting("sound", True)
TWISTS = Setting("twists", False)
LEARNING = Setting("battleship.learning", True)
