"""Finding the shooter that a user names: a built-in one, or a class in a file of their own."""

import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from models.battleship.bots.roster import opponent
from models.battleship.bots.shooter import Shooter
from models.files.errors import explain

MODULE = "recess_bot"


class BotError(ValueError):
    """A bot that cannot be loaded, or that did something it may not."""


def load_bot(name: str) -> type[Shooter]:
    """The class meant by ``admiral`` or ``FILE.py:Class``. A file is run afresh at each call."""
    path, class_name = _parts(name)
    if path is None:
        try:
            return opponent(name).shooter
        except ValueError as error:
            raise BotError(f"{error}, or give FILE.py:Class") from None
    found = vars(_run(path))
    bot = found.get(class_name)
    if isinstance(bot, type) and issubclass(bot, Shooter):
        if inspect.isabstract(bot):
            raise BotError(f"{path.name}: {class_name} has no aim method")
        return bot
    if class_name in found:
        raise BotError(f"{path.name}: {class_name} is not a subclass of Shooter")
    offered = ", ".join(
        f"{path}:{key}"
        for key, value in found.items()
        if isinstance(value, type) and issubclass(value, Shooter) and value.__module__ == MODULE
    )
    cause = f"there is no class called {class_name}" if class_name else "name a class"
    advice = f"try {offered}" if offered else "the file has no subclass of Shooter"
    raise BotError(f"{path.name}: {cause}; {advice}")


def blame(error: BaseException, name: str) -> str:
    """Say what the bot of this name raised, and from which line of its file."""
    path, _ = _parts(name)
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    if path is None:
        return what
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, what = [error.lineno], f"{type(error).__name__}: {error.msg}"
    return f"{path.name}, line {lines[-1]}: {what}" if lines else f"{path.name}: {what}"


def _parts(name: str) -> tuple[Path | None, str]:
    """The file and the class in a bot's name. A built-in shooter has no file."""
    if name.lower().endswith(".py"):
        return Path(name), ""
    path, _, class_name = name.rpartition(":")
    return Path(path) if path else None, class_name


def _run(path: Path) -> ModuleType:
    """Run a bot's file as a module that can import its neighbours."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BotError(explain(error)) from None
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except BaseException as error:
        raise BotError(blame(error, f"{path}:")) from None
    return module
