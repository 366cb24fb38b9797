"""One row of the table of games, and how the parts of that game are found."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from models.files.errors import LevelError, Problem

if TYPE_CHECKING:
    from models.difficulty import Difficulty
    from models.files.document import Document, Reading
    from models.play.game import Game

_LIKELY = 0.3
"""The resemblance from which a file is taken to be meant for a game."""


class GameSpec(NamedTuple):
    """A game. Its modules are found by its name, and imported only when they are needed."""

    name: str
    title: str
    tagline: str
    file_noun: str
    """What its files are called, such as "map"."""
    file_suffix: str
    score_label: str
    """What the statistics chart."""
    choices: tuple[str, str]
    """Two more ways in, for the home card. The controller's ``choose`` is given the word."""
    level_noun: str = ""
    """What a level of its campaign is called, if it has one."""

    def part(self, layer: str, module: str) -> Any:
        """One of the game's modules, such as ``part("models", "generator")``."""
        return import_module(f"{layer}.{self.name}.{module}")

    @property
    def game(self) -> type[Game]:
        """The class of its positions."""
        game: type[Game] = getattr(self.part("models", "game"), f"{self.title}Game")
        return game

    def parse(self, document: Document, **options: Any) -> Reading[Any]:
        """Read a level. Raises LevelError."""
        reading: Reading[Any] = self.part("models", "level_file").parse(document, **options)
        return reading

    def write(self, level: Any) -> str:
        """A level in its clean form."""
        return str(self.part("models", "level_file").write(level))

    def resemblance(self, document: Document) -> float:
        """From 0 to 1, how much a file looks like one of this game's."""
        return float(self.part("models", "level_file").resemblance(document))

    def generate(self, difficulty: Difficulty, seed: int | str) -> str:
        """A new level, in its clean form."""
        return self.write(self.part("models", "generator").generate(difficulty, seed))


def recognise(document: Document, specs: Sequence[GameSpec]) -> GameSpec:
    """The game that a file is for. Raises LevelError if it looks like none."""
    likeness, spec = max(((k.resemblance(document), k) for k in specs), key=lambda pair: pair[0])
    if likeness < _LIKELY:
        nouns = [f"a {spec.title} {spec.file_noun}" for spec in specs]
        cause = f"this does not look like {', '.join(nouns[:-1])} or {nouns[-1]}"
        raise LevelError(Problem(document.name, None, cause))
    return spec


def read_for(
    spec: GameSpec, document: Document, specs: Sequence[GameSpec], **options: Any
) -> Reading[Any]:
    """Read a level for one game. If that fails because it is another game's, say so."""
    try:
        return spec.parse(document, **options)
    except LevelError:
        own = max(spec.resemblance(document), _LIKELY)
        for other in specs:
            if other is not spec and other.resemblance(document) > own:
                cause = (
                    f"this is a {other.title} {other.file_noun}, "
                    f"not a {spec.title} {spec.file_noun}"
                )
                raise LevelError(Problem(document.name, None, cause)) from None
        raise
