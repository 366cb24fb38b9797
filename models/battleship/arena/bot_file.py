"""Finding the bot in a user's file, and running the file afresh when a game has changed it."""

import inspect
from collections.abc import Callable
from typing import Any

from models.battleship.arena.shared_state import SharedState
from models.battleship.bots.shooter import Shooter
from models.classroom.host.program_file import MODULE, ProgramFile
from models.words import either, tr


class BotFile:
    """The file of a bot."""

    def __init__(self, file: ProgramFile) -> None:
        self._file = file
        self._fresh = SharedState([])
        self._unchanged = False
        self._bot: type[Shooter] | None = None

    def fresh_bot(self, class_name: str) -> type[Shooter]:
        """The class of this name, or else the file's only bot, as the file makes it."""
        if self._bot is None or not self._unchanged:
            names = self._file.run()
            self._bot = self._named(names, class_name) if class_name else self._only_bot(names)
            self._fresh = SharedState(self._file.modules())
        self._unchanged = False
        return self._bot

    def look_for_changes(self) -> list[str]:
        """After a game: the globals and class attributes that are not as the file made them."""
        now = SharedState(self._file.modules())
        self._unchanged = now.same_as(self._fresh)
        return now.changed_since(self._fresh)

    def _only_bot(self, names: dict[str, Any]) -> type[Shooter]:
        complete = _complete_bots(names)
        complete = [bot for bot in complete if not any(bot in b.__mro__[1:] for b in complete)]
        if len(complete) > 1 and self._file.private_folder:
            bots = either(bot.__name__ for bot in complete)
            raise self._file.refusal(tr("there is more than one bot; keep only {bots}", bots=bots))
        if len(complete) > 1:
            offered = self._offer(complete)
            raise self._file.refusal(tr("there is more than one bot; try {bots}", bots=offered))
        if complete:
            return complete[0]
        if callable(names.get("aim")):
            return _shooter_calling(names["aim"])
        for name, value in names.items():
            if isinstance(value, type) and value.__module__ == MODULE and hasattr(value, "aim"):
                return self._named(names, name)
        if callable(names.get("solve")):
            raise self._file.refusal(tr("this is a puzzle's solver, and not a Battleship bot"))
        raise self._file.refusal(tr("there is no `def aim(shots):` and no subclass of Shooter"))

    def _named(self, names: dict[str, Any], name: str) -> type[Shooter]:
        if name not in names and (complete := _complete_bots(names)):
            offered = self._offer(complete)
            cause = tr("there is no class called {name}; try {bots}", name=name, bots=offered)
        elif name not in names:
            cause = tr("there is no class called {name}, nor any subclass of Shooter", name=name)
        elif not _is_shooter(names[name]):
            cause = tr("{name} is not a subclass of Shooter", name=name)
        elif inspect.isabstract(names[name]):
            cause = tr("{name} has no aim method", name=name)
        else:
            bot: type[Shooter] = names[name]
            return bot
        raise self._file.refusal(cause)

    def _offer(self, bots: list[type[Shooter]]) -> str:
        return either(f"{self._file.named}:{bot.__name__}" for bot in bots)


def _complete_bots(names: dict[str, Any]) -> list[type[Shooter]]:
    own = (value for value in names.values() if _is_shooter(value) and value.__module__ == MODULE)
    return [bot for bot in dict.fromkeys(own) if not inspect.isabstract(bot)]


def _is_shooter(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Shooter)


def _shooter_calling(aim: Callable[..., tuple[int, int]]) -> type[Shooter]:
    """The bot that is a plain ``aim(shots)`` or ``aim(shots, rules)``."""
    wants_rules = "rules" in inspect.signature(aim).parameters

    class _Function(Shooter):
        """Hands the function a list that it may spoil."""

        def aim(self) -> tuple[int, int]:
            return aim(self.shots[:], rules=self.rules) if wants_rules else aim(self.shots[:])

    return _Function
