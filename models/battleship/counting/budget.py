"""A limit on work that is counted in steps, so that it falls alike on every machine."""

from models.cancel import CancelCheck, never_cancel


class OverBudget(Exception):
    """The work took too many steps. What it had found by then is biased, and is thrown away."""


def budget(steps: int, cancel_check: CancelCheck = never_cancel) -> CancelCheck:
    """A cancel check like this one, which also raises OverBudget once it is passed too often."""

    def step() -> None:
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise OverBudget
        cancel_check()

    return step
