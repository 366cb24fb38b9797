"""How slow work is stopped: it calls a checkpoint every few milliseconds, which may raise."""

from collections.abc import Callable

CancelCheck = Callable[[], None]


class Cancelled(Exception):
    """Raised by a checkpoint when nobody wants the answer any more."""


def never_cancel() -> None:
    """The checkpoint of work that is never cancelled."""
