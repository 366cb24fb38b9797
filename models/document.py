"""The one reader for users' files: bytes in, numbered lines of text out."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from models.errors import Problem

LevelT = TypeVar("LevelT")


@dataclass(frozen=True)
class Document:
    """Decoded text, and the name by which messages call it. Line 1 is ``lines[0]``."""

    name: str
    lines: tuple[str, ...]

    @classmethod
    def from_text(cls, text: str, name: str = "text") -> "Document":
        """Wrap text that is already in memory."""
        return cls(name, tuple(text.splitlines()))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Document":
        """Read a file. Raises OSError if it does not open, and LevelError if it is not text."""
        return cls.from_text(Path(path).read_text(encoding="utf-8-sig"), Path(path).name)


@dataclass(frozen=True)
class Reading(Generic[LevelT]):
    """A level, and what the player should know about how it was read."""

    level: LevelT
    warnings: tuple[Problem, ...] = ()
