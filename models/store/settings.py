"""The settings that a player can change, each as its key in the store and its default."""

from typing import Any, NamedTuple


class Setting(NamedTuple):
    """Read one with ``store.setting(*SOUND)``."""

    key: str
    default: Any


def hinted(game: str, level: str) -> Setting:
    """Whether help was ever given on a level, by its fingerprint or, in old stores, its id."""
    return Setting(f"hinted/{game}/{level}", False)


def deleted_tries(game: str, level_id: str) -> Setting:
    """The seconds of each try at a daily level that was deleted from History, by its id."""
    return Setting(f"deleted_tries/{game}/{level_id}", {})


def met(game: str, twist: str) -> Setting:
    """Whether a twist has been explained on the board."""
    return Setting(f"met/{game}/{twist}", False)


def fresh_mode(game: str) -> Setting:
    """The way to play that was last chosen for a puzzle's generated levels."""
    return Setting(f"{game}.mode", "")


def level_folder(game: str) -> Setting:
    """The folder of levels that was last opened in a game."""
    return Setting(f"level_folder/{game}", "")


LANGUAGE = Setting("language", "")
"""Empty for the system's."""
THEME = Setting("theme", "system")
SYSTEM_IS_DARK = Setting("system_is_dark", False)
REDUCED_MOTION = Setting("reduced_motion", False)
SOUND = Setting("sound", True)
TWISTS = Setting("twists", False)
LEARNING = Setting("battleship.learning", True)
DEAD_END_WARNING = Setting("rush.dead_end_warning", False)
