"""The settings that a player can change, each as its key in the store and its default."""

from typing import Any, NamedTuple


class Setting(NamedTuple):
    """Read one with ``store.setting(*SOUND)``."""

    key: str
    default: Any


def hinted(game: str, level_id: str) -> Setting:
    """Whether a hint has been shown in any try at a daily game."""
    return Setting(f"hinted/{game}/{level_id}", False)


THEME = Setting("theme", "system")
SYSTEM_IS_DARK = Setting("system_is_dark", False)
REDUCED_MOTION = Setting("reduced_motion", False)
SOUND = Setting("sound", True)
TWISTS = Setting("twists", False)
LEARNING = Setting("battleship.learning", True)
