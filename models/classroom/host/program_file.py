"""A user's file: running it, and telling its code from ours."""

import os
import random
import sys
import traceback
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import models
from models.classroom.faults import BotLoadError, CodeLine, Fault
from models.files.errors import explain
from models.words import tr

MODULE = "recess_bot"
MOST_LINES = 8
"""Of a deeper traceback, only the innermost frames are shown."""


class ProgramFile:
    """The file of a bot or a solver, with the neighbours that it imports."""

    def __init__(self, path: Path, private_folder: str) -> None:
        self.named = path
        self.private_folder = private_folder
        """The private copy that it is in, if it is in one."""
        self._path = path.absolute()
        self._folder = os.path.join(private_folder or path.resolve().parent, "")
        self._code: CodeType | None = None
        sys.path.insert(0, str(path.resolve().parent))
        theirs = PathFinder.find_spec("models", sys.path[:1])
        if theirs and theirs.origin and self._owns(theirs.origin):
            # The name is the user's. ``from models.battleship import`` does not look it up.
            del sys.modules["models"]
        self._modules_before = set(sys.modules)

    def run(self) -> dict[str, Any]:
        """Run the file as a new module, with new neighbours, and return its names."""
        for old in self.modules():
            sys.modules.pop(old.__name__, None)
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = str(self._path)
        module.__package__ = MODULE  # So that `from .helpers import` finds a neighbour too.
        module.__path__ = [str(self._path.parent)]
        self._code = self._code or self._compile()
        random.seed(0)
        exec(self._code, vars(module))
        return vars(module)

    def modules(self) -> list[ModuleType]:
        """The file's module, and those of the neighbours that it has imported."""
        added = (sys.modules[name] for name in sys.modules.keys() - self._modules_before)
        return [each for each in added if self._owns(getattr(each, "__file__", None) or "")]

    def own_lines(self, frames: Iterable[traceback.FrameSummary]) -> tuple[CodeLine, ...]:
        """The frames that are in the user's own files."""
        lines = [
            CodeLine(frame.filename, frame.lineno or 0, frame.name, frame.line or "")
            for frame in frames
            if self._owns(frame.filename)
        ]
        return tuple(lines[-MOST_LINES:])

    def refusal(self, cause: str) -> BotLoadError:
        """The error for a file that cannot be used."""
        return BotLoadError(Fault(f"{self._path.name}: {cause}"))

    def _owns(self, file: str) -> bool:
        # Python and Recess may be installed in the user's folder too.
        installed = (os.path.dirname(os.__file__), os.path.dirname(models.__file__) + os.sep)
        return file == str(self._path) or (
            file.startswith(self._folder)
            and "site-packages" not in file[len(self._folder) :]
            and not file.startswith(installed)
        )

    def _compile(self) -> CodeType:
        try:
            source = self.named.read_bytes()
        except OSError as error:
            raise BotLoadError(Fault(explain(error))) from None
        try:
            return compile(source, str(self._path), "exec")
        except (SyntaxError, ValueError):
            if b"\0" in source or "\ufffd" in source.decode(errors="replace"):
                raise self.refusal(tr("this is not Python in UTF-8; save it as UTF-8")) from None
            raise
