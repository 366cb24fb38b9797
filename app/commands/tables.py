"""Tables and a progress bar, in which users' names stay text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

_UNFOLDED = 1000


@contextmanager
def page() -> Iterator[Console]:
    """A console whose text is printed at the end. In a file or a pipe, no row is folded."""
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.legacy_windows = False  # Or on Windows it would draw with other characters.
        console.width = _UNFOLDED
    # Left to write for itself, rich answers a closed pipe with status 1.
    with console.capture() as captured:
        yield console
    print(captured.get(), end="")


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Give the function that moves a bar on. It is shown if standard error is a terminal."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield partial(bar.advance, bar.add_task("", total=total))
