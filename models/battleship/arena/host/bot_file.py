"""A user's file: running it, running it afresh, and finding the bot in it."""

import inspect
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import models
from models.battleship.arena.faults import BotLoadError, CodeLine, Fault
from models.battleship.arena.host.shared_state import SharedState
from models.battleship.bots.shooter import Shooter
from models.files.errors import explain
from models.words import either

MODULE = "recess_bot"
MOST_LINES = 8
"""Of a deeper traceback, only the innermost frames are shown."""


class BotFile:
    """The file of a bot, with the neighbours that it imports."""

    def __init__(self, path: Path, class_name: str) -> None:
        """Let the file import its neighbours. Raises BotLoadError if it cannot be read."""
        self._path, self._class_name = path.absolute(), class_name
        self._named = path
        try:
            self._source = path.read_bytes()
        except OSError as error:
            raise BotLoadError(Fault(explain(error))) from None
        self._folder = os.path.join(path.resolve().parent, "")
        self._code: CodeType | None = None
        self._fresh, self._unchanged = SharedState([]), False
        self._bot: type[Shooter] | None = None
        sys.path.insert(0, self._folder)
        theirs = PathFinder.find_spec("models", [self._folder])
        if theirs and theirs.origin and self._owns(theirs.origin):
            # The name is the user's. ``from models.battleship import`` does not look it up.
            del sys.modules["models"]
        self._modules_before = set(sys.modules)

    def fresh_bot(self) -> type[Shooter]:
        """The bot as its file makes it. The file is run again only if a game has changed it."""
        unchanged, self._unchanged = self._unchanged, False
        if self._bot is None or not unchanged:
            self._bot = self._find(vars(self._run()))
            self._fresh = SharedState(self._modules())
        return self._bot

    def look_for_changes(self) -> list[str]:
        """After a game: the globals and class attributes that are not as the file made them."""
        now = SharedState(self._modules())
        self._unchanged = now.same_as(self._fresh)
        return now.changed_since(self._fresh)

    def own_lines(self, frames: Iterable[traceback.FrameSummary]) -> tuple[CodeLine, ...]:
        """The frames that are in the user's own files."""
        lines = [
            CodeLine(frame.filename, frame.lineno or 0, frame.name, frame.line or "")
            for frame in frames
            if self._owns(frame.filename)
        ]
        return tuple(lines[-MOST_LINES:])

    def _owns(self, file: str) -> bool:
        """Whether a file is the user's. Python and Recess may be installed in her folder too."""
        installed = (os.path.dirname(os.__file__), os.path.dirname(models.__file__) + os.sep)
        return file == str(self._path) or (
            file.startswith(self._folder)
            and "site-packages" not in file[len(self._folder) :]
            and not file.startswith(installed)
        )

    def _modules(self) -> list[ModuleType]:
        """The file's module, and those of the neighbours that it has imported."""
        added = (sys.modules[name] for name in sys.modules.keys() - self._modules_before)
        return [each for each in added if self._owns(getattr(each, "__file__", None) or "")]

    def _run(self) -> ModuleType:
        """Run the file as a new module, with new neighbours."""
        for old in self._modules():
            sys.modules.pop(old.__name__, None)
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = str(self._path)
        self._code = self._code or self._compile()
        random.seed(0)
        exec(self._code, vars(module))
        return module

    def _compile(self) -> CodeType:
        """The file's code. A file in an encoding that Python does not read is called that."""
        try:
            return compile(self._source, str(self._path), "exec")
        except (SyntaxError, ValueError):
            if b"\0" in self._source or "\ufffd" in self._source.decode(errors="replace"):
                raise self._refusal("this is not Python in UTF-8; save it as UTF-8") from None
            raise

    def _find(self, names: dict[str, Any]) -> type[Shooter]:
        """The class that was named, or else the file's only bot."""
        shooters: dict[str, type[Shooter]] = {
            value.__name__: value
            for value in names.values()
            if _is_shooter(value) and value.__module__ == MODULE
        }
        complete = [name for name, each in shooters.items() if not inspect.isabstract(each)]
        offered = either(f"{self._named}:{name}" for name in complete) if complete else ""
        if self._class_name:
            return self._named_class(names, offered)
        if len(complete) > 1:
            raise self._refusal(f"there is more than one bot; try {offered}")
        if complete:
            return shooters[complete[0]]
        if callable(names.get("aim")):
            return _shooter_calling(names["aim"])
        if shooters:
            raise self._refusal(f"{next(iter(shooters))} has no aim method")
        for name, value in names.items():
            if isinstance(value, type) and value.__module__ == MODULE and hasattr(value, "aim"):
                raise self._refusal(f"{name} is not a subclass of Shooter")
        raise self._refusal("there is no `def aim(shots):` and no subclass of Shooter")

    def _named_class(self, names: dict[str, Any], offered: str) -> type[Shooter]:
        """The class that was named, if it is a bot."""
        name = self._class_name
        if name not in names:
            if offered:
                raise self._refusal(f"there is no class called {name}; try {offered}")
            raise self._refusal(f"there is no class called {name}, nor any subclass of Shooter")
        if not _is_shooter(names[name]):
            raise self._refusal(f"{name} is not a subclass of Shooter")
        if inspect.isabstract(names[name]):
            raise self._refusal(f"{name} has no aim method")
        bot: type[Shooter] = names[name]
        return bot

    def _refusal(self, cause: str) -> BotLoadError:
        return BotLoadError(Fault(f"{self._path.name}: {cause}"))


def _is_shooter(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Shooter)


def _shooter_calling(aim: Callable[..., tuple[int, int]]) -> type[Shooter]:
    """The bot that is a plain ``aim(shots)`` or ``aim(shots, rules)``."""
    wants_rules = "rules" in inspect.signature(aim).parameters

    class _Function(Shooter):
        """Hands the function a list that it may spoil."""

        def aim(self) -> tuple[int, int]:
            """Whatever the function returns."""
            return aim(self.shots[:], rules=self.rules) if wants_rules else aim(self.shots[:])

    return _Function
