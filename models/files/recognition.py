"""Which game a file is meant for."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from models.files.document import Document, LevelT, Reading
from models.files.errors import LevelError, Problem
from models.words import either, tr

_LIKELY = 0.3
"""The resemblance from which a file is taken to be meant for a game."""


class LevelFile(Protocol[LevelT]):
    """What each game's ``level_file`` package has."""

    def parse(self, document: Document, /) -> Reading[LevelT]:
        """Read a level. Raises LevelError."""

    def write(self, level: LevelT, /) -> str:
        """A level in its clean form."""

    def resemblance(self, document: Document, /) -> float:
        """From 0 to 1, how much a file looks like one of this game's."""


class FileKind(NamedTuple):
    """One game's files: what they are called, such as "a Rush map", and what reads them."""

    description: str
    suffix: str
    load: Callable[[], LevelFile[Any]]
    wins_ties: bool = False
    """Whether it claims only files that are surely its own, and so beats another kind's guess."""

    def claim(self, document: Document) -> tuple[float, bool]:
        """Greatest for the kind that a file is meant for."""
        return self.load().resemblance(document), self.wins_ties


def recognise(document: Document, kinds: Sequence[FileKind]) -> FileKind:
    """The kind of file that this is. Raises LevelError if it looks like none."""
    likeness = {kind: kind.claim(document) for kind in kinds}
    likeliest = max(kinds, key=likeness.__getitem__)
    if likeness[likeliest][0] < _LIKELY:
        cause = tr(
            "this does not look like {text}", text=either(tr(kind.description) for kind in kinds)
        )
        raise LevelError(Problem(document.name, None, cause), *document.doubts)
    return likeliest


def read_as(
    kind: FileKind,
    document: Document,
    kinds: Sequence[FileKind],
    parse: Callable[[Document], Reading[Any]] | None = None,
) -> Reading[Any]:
    """Read one kind of file, by its usual ``parse`` or this one. If it is another kind, say so."""
    try:
        return (parse or kind.load().parse)(document)
    except LevelError:
        own = max(kind.claim(document), (_LIKELY, True))
        for other in kinds:
            if other != kind and other.claim(document) > own:
                cause = tr(
                    "this is {found}, not {wanted}",
                    found=tr(other.description),
                    wanted=tr(kind.description),
                )
                raise LevelError(Problem(document.name, None, cause)) from None
        raise
