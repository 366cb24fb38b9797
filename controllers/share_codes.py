"""From a level to a share code on the clipboard, and from a code to a level."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from controllers.game_spec import GameSpec
from models.files.document import Document, Reading
from models.files.errors import LevelError
from models.files.safe_text import printable
from models.play.share_code import CodeError, Shared, decode, encode
from models.words import tr

if TYPE_CHECKING:  # The command line reads codes too, and must not load Qt.
    from controllers.services import Services


class SharedLevel(NamedTuple):
    """A code's game, its level, and its options in that game's own type."""

    spec: GameSpec[Any]
    reading: Reading[Any]
    options: object
    title: str


def copy_code(shared: Shared, services: "Services") -> None:
    """Put a level's share code on the clipboard."""
    try:
        code = encode(shared)
    except CodeError as error:
        services.notify(str(error))
    else:
        message = tr("The code is copied. Anyone can play it with “Paste a friend's code”.")
        services.copy(code, message)


def read_code(code: str, specs: Sequence[GameSpec[Any]]) -> SharedLevel:
    """What a code, or a level's address, holds. Raises CodeError."""
    game = next((spec.name for spec in specs if spec.is_address(code)), None)
    shared = Shared(game, code, {}, tr("From an address")) if game else decode(code)
    spec = next((spec for spec in specs if spec.name == shared.game), None)
    if spec is None:
        raise CodeError(tr("This code is for a game that this Recess does not have."))
    try:
        reading = spec.files.load().parse(Document.from_text(shared.level, tr("The code")))
    except LevelError as error:
        raise CodeError(str(error)) from None
    forms = spec.load_game().json_forms
    options = forms.read_options(forms.write_shared(forms.read_options(shared.options)))
    return SharedLevel(spec, reading, options, printable(shared.title) or tr("Shared level"))
