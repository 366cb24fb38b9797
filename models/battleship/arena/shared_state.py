"""Noticing what a bot keeps outside its instance, where one game would leave it to the next."""

import pickle
import random
from collections.abc import Iterable, Iterator
from types import FunctionType, ModuleType
from typing import Any

from models.battleship.bots.shooter import Shooter

_PYTHONS_OWN = ("_abc_impl", "__builtins__", "__loader__", "__spec__", "__dict__", "__weakref__")
_SHOOTERS_OWN = frozenset((*vars(Shooter), "__annotations__", "__slotnames__"))
_NOTES = ("__annotations__", "__dataclass_fields__", "__dataclass_params__", "__slotnames__")
_LABELS = ("__name__", "__module__", "__package__", "__file__", "__path__", "__doc__")
_IGNORED = frozenset((*_PYTHONS_OWN, *_NOTES, *_LABELS, "__abstractmethods__"))


class SharedState:
    """The globals and class attributes of some modules, pickled. None is a value that won't be."""

    def __init__(self, modules: Iterable[ModuleType]) -> None:
        """Note the values as they are now."""
        self._values = {
            (module.__name__, name): _pickled(value)
            for module in modules
            for name, value in _variables(module, module.__name__)
        }
        for name in vars(Shooter).keys() - _SHOOTERS_OWN:
            self._values["", f"Shooter.{name}"] = _pickled(getattr(Shooter, name))

    def same_as(self, earlier: "SharedState") -> bool:
        """Whether it is certain that nothing has changed."""
        return self._values == earlier._values and None not in self._values.values()

    def changed_since(self, earlier: "SharedState") -> list[str]:
        """The names whose values are known to have changed."""
        before = earlier._values
        return sorted({key[1] for key, now in self._values.items() if before.get(key, now) != now})


def _variables(owner: object, module: str, prefix: str = "") -> Iterator[tuple[str, object]]:
    """The names and values in a module, with those in the classes that it defines."""
    for name, value in list(vars(owner).items()):
        if isinstance(value, type) and (value.__module__, value.__qualname__) == (
            module,
            prefix + name,
        ):
            yield from _variables(value, module, f"{prefix}{name}.")
        elif name not in _IGNORED:
            yield prefix + name, value


def _pickled(value: Any) -> bytes | None:
    try:
        return pickle.dumps(_contents(value))
    except Exception:
        return None


def _contents(value: Any) -> object:
    """What can change in a value that pickle would refuse, or would save only by name."""
    if isinstance(value, ModuleType):
        return value.__name__
    if getattr(value, "__self__", None) is getattr(random.random, "__self__", random):
        return value.__name__  # From ``random``, which is seeded for each game.
    if isinstance(value, property):
        return _contents(value.fget)
    if isinstance(value, staticmethod | classmethod):
        return _contents(value.__func__)
    if hasattr(value, "cache_info"):
        return value.cache_info().currsize
    if isinstance(value, FunctionType):
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        return value.__defaults__, value.__kwdefaults__, vars(value), list(map(_contents, cells))
    return value
