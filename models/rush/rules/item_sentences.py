"""The commonest sentences about an item, written out for each of the things and keys.

In many languages a word's article and ending depend on the sentence, so no one field would do.
"""

from types import MappingProxyType
from typing import NamedTuple

from models.words import tr_noop


class ItemSentences(NamedTuple):
    """Messages for ``tr``, which may have the field ``item``."""

    take: str
    drop: str
    first: str
    last: str


_OURS = MappingProxyType(
    {
        "cheatsheet": ItemSentences(
            tr_noop("Pick up the cheatsheet"),
            tr_noop("Drop the cheatsheet"),
            tr_noop("The cheatsheet comes first."),
            tr_noop("The cheatsheet comes last."),
        ),
        "eraser": ItemSentences(
            tr_noop("Pick up the eraser"),
            tr_noop("Drop the eraser"),
            tr_noop("The eraser comes first."),
            tr_noop("The eraser comes last."),
        ),
        "paper": ItemSentences(
            tr_noop("Pick up the paper"),
            tr_noop("Drop the paper"),
            tr_noop("The paper comes first."),
            tr_noop("The paper comes last."),
        ),
        "pencil": ItemSentences(
            tr_noop("Pick up the pencil"),
            tr_noop("Drop the pencil"),
            tr_noop("The pencil comes first."),
            tr_noop("The pencil comes last."),
        ),
        "key": ItemSentences(
            tr_noop("Pick up the key"),
            tr_noop("Drop the key"),
            tr_noop("The key comes first."),
            tr_noop("The key comes last."),
        ),
        "keycard": ItemSentences(
            tr_noop("Pick up the keycard"),
            tr_noop("Drop the keycard"),
            tr_noop("The keycard comes first."),
            tr_noop("The keycard comes last."),
        ),
    }
)
_ANY_OTHER = ItemSentences(
    tr_noop("Pick up the {item}"),
    tr_noop("Drop the {item}"),
    tr_noop("The {item} comes first."),
    tr_noop("The {item} comes last."),
)


def sentences_about(item: str) -> ItemSentences:
    """An item's own sentences, or else those that its name is put into."""
    return _OURS.get(item, _ANY_OTHER)
