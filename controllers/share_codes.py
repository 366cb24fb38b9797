"""From a pasted share code to a level that can be opened."""

from collections.abc import Mapping, Sequence
from typing import Any

from controllers.game_spec import GameSpec
from models.files.document import Document, Reading
from models.files.errors import LevelError
from models.play.share_code import CodeError, decode

TITLE = "Shared level"


def read_code(
    code: str, specs: Sequence[GameSpec]
) -> tuple[GameSpec, Reading[Any], str, Mapping[str, Any]]:
    """A code's game, level, title and options. Raises CodeError."""
    shared = decode(code)
    spec = next((spec for spec in specs if spec.name == shared.game), None)
    if spec is None:
        raise CodeError("This code is for a game that this Recess does not have.")
    try:
        return spec, spec.parse(Document.from_text(shared.level, "The code")), TITLE, shared.options
    except LevelError as error:
        raise CodeError(str(error)) from None
