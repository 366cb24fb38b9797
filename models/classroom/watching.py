"""What watching any program needs: a seed to type again, and noticing that a file was saved."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from models.classroom.process import Program
from models.seeded_random import new_seed
from models.words import tr

POLL_EVERY = 400
"""Milliseconds. Polling sees a save by any editor and on any drive, which a watcher does not."""


class Watched(NamedTuple):
    """A solver, and the levels that it is watched on."""

    name: str
    program: Program
    levels: Sequence[tuple[str, str]]
    """Each one's title and clean form."""
    first: int
    limit: float

    @property
    def file(self) -> Path | None:
        """The solver's own file, which its author may be editing."""
        return self.program.path if self.program.files is None else None


def titled(levels: Iterable[str], seed: int) -> list[tuple[str, str]]:
    """The league's levels for a seed, each after its title."""
    return [
        (tr("Level {level} · seed {seed}", level=number, seed=seed), text)
        for number, text in enumerate(levels, 1)
    ]


def short_seed() -> int:
    """A new seed that is easy to type again."""
    return int(new_seed(), 16) % 100_000


def modification_times(file: Path) -> frozenset[tuple[str, int, int]]:
    """A value that changes whenever a bot's file is saved, or one that it might import."""
    found = set()
    with suppress(OSError), os.scandir(file.parent) as entries:
        for entry in entries:
            if entry.name == file.name or entry.name.endswith(".py"):
                with suppress(OSError):
                    facts = os.stat(entry)
                    found.add((entry.name, facts.st_mtime_ns, facts.st_size))
    return frozenset(found)
