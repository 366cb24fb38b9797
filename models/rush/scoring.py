"""Stars and the clock: two ways to show the count of actions against the mark."""

TEN_MINUTES = 600


def two_star_limit(mark: float) -> int:
    """The most actions that still earn two stars: within a quarter of the mark."""
    return int(mark * 5 // 4)


def stars(actions: int, mark: float) -> int:
    """The stars for a win in so many actions."""
    if actions <= mark:
        return 3
    return 2 if actions <= two_star_limit(mark) else 1


def seconds_left(actions: int, mark: float) -> int:
    """The ten-minute clock. It reaches 0 on the very action that loses the second star."""
    too_many = two_star_limit(mark) + 1
    return max(0, -(TEN_MINUTES * (actions - too_many) // too_many))
