"""Chooses an item's icon from its name."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from types import MappingProxyType

from views.backpack.art.icon_words import ICON_WORDS

DEFAULT_ICON = "package-variant-closed"

_SHORTEST_PART = 4
"""Shorter words turn up by chance inside others: a carpet is no pet."""
_ENDS_THE_SUBJECT = re.compile(r"\b(?:of|for|with|in|from|and)\b|[(,;:]")
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"))


@lru_cache(maxsize=1024)
def icon_for(name: str) -> str:
    """The icon for a name. Its chief noun decides: a Ring of Fire is a ring, a Fire Gem a gem."""
    icons = icons_by_word()
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = list(_by_importance(plain))
    for word in words:
        if word in icons:
            return icons[word]
    for word in (word for word in words if "+" not in word):
        lengths = range(len(word) - 1, _SHORTEST_PART - 1, -1)
        for part in (*(word[-n:] for n in lengths), *(word[:n] for n in lengths)):
            if part in icons:
                return icons[part]
    return DEFAULT_ICON


@cache
def icons_by_word() -> Mapping[str, str]:
    """The icon that each known word calls for."""
    lines = map(str.split, ICON_WORDS.strip().splitlines())
    return MappingProxyType({word: icon for icon, *words in lines for word in words})


def _by_importance(name: str) -> Iterator[str]:
    """Clause by clause and last word first: each word with the one before it, then alone."""
    for clause in _ENDS_THE_SUBJECT.split(name):
        words = re.findall(r"[^\W\d_]+", clause)
        for at in reversed(range(len(words))):
            forms = [
                words[at].removesuffix(ending) + singular
                for ending, singular in _PLURALS
                if words[at].endswith(ending)
            ]
            yield from (f"{words[at - 1]}+{form}" for form in forms if at)
            yield from forms
