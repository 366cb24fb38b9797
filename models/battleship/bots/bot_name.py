"""How a user names a shooter: ``admiral``, ``FILE.py`` or ``FILE.py:Class``."""

from pathlib import Path
from typing import NamedTuple


class BotName(NamedTuple):
    """A file and the class in it, if one is named. A built-in shooter has no file."""

    path: Path | None
    member: str

    @classmethod
    def read(cls, text: str) -> "BotName":
        """Take a name apart. The colon after a Windows drive letter is part of the path."""
        if text.lower().endswith(".py"):
            return cls(Path(text), "")
        path, _, member = text.rpartition(":")
        return cls(Path(path) if path else None, member)

    def __str__(self) -> str:
        """The name as it is typed."""
        return ":".join(str(part) for part in self if part)

    @property
    def title(self) -> str:
        """The name without its folders."""
        return str(self._replace(path=self.path and Path(self.path.name)))

    def absolute(self) -> "BotName":
        """The name that means the same from any folder."""
        return self._replace(path=self.path and self.path.absolute())
