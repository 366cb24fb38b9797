"""Chooses an item's icon from its name."""

DEFAULT_ICON = "package-variant-closed"


def icon_for(name: str) -> str:
    """The icon for a name."""
    return DEFAULT_ICON
