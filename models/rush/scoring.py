"""Stars and the clock: two ways to show the count of actions against the target."""

TEN_MINUTES = 600


def two_star_limit(target: float) -> int:
    """The most actions that still earn two stars: within a quarter of the target."""
    return int(target * 5 // 4)


def stars(actions: int, target: float) -> int:
    """The stars for a win in so many actions."""
    if actions <= target:
        return 3
    return 2 if actions <= two_star_limit(target) else 1


def seconds_left(actions: int, target: float) -> int:
    """The ten-minute clock. It reaches 0 on the very action that loses the second star."""
    too_many = two_star_limit(target) + 1
    return max(0, -(TEN_MINUTES * (actions - too_many) // too_many))
