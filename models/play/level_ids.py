"""The id of a level in a player's folder, under which its stars are kept."""

SET_PREFIX = "set/"


def set_level_id(text: str, copy: int = 0) -> str:
    """An id that outlasts any renaming, but not an edit. ``copy`` tells a folder's twins apart."""
    return SET_PREFIX + _digest(f"{copy}\n{text}")[:24]


def former_set_level_id(folder_name: str, text: str, copy: int) -> str:
    """The id under which release 2 kept the same level's stars."""
    return SET_PREFIX + _digest(f"{folder_name}\n{copy}\n{text}")[:20]


def _digest(text: str) -> str:
    import hashlib  # Here, as it would slow the first frame.

    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
