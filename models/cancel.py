"""How slow work is stopped: it calls a cancel check every few milliseconds, which may raise."""

from collections.abc import Callable

CancelCheck = Callable[[], None]


class Cancelled(Exception):
    """Raised by a cancel check when nobody wants the answer any more."""


def never_cancel() -> None:
    """The cancel check of work that is never cancelled."""
