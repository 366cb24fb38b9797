"""The stars that a count of actions earns against the target."""


def two_star_limit(target: float) -> int:
    """The most actions that still earn two stars: within a quarter of the target."""
    return int(target * 5 // 4)


def stars(actions: int, target: float) -> int:
    """The stars for a win in so many actions."""
    if actions <= target:
        return 3
    return 2 if actions <= two_star_limit(target) else 1
