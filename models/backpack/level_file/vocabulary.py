"""The words that lists use, in all our languages. Of two headings, the earlier word wins."""

import json
from fractions import Fraction
from types import MappingProxyType

from assets import asset_folder

_WORDS = json.loads((asset_folder("backpack") / "list_words.json").read_text(encoding="utf-8"))

HEADINGS = MappingProxyType({role: words.split() for role, words in _WORDS["headings"].items()})
KG_IN = MappingProxyType(
    {word: Fraction(kg) for kg, words in _WORDS["kg"].items() for word in words.split()}
)
GP_IN = MappingProxyType({coin: Fraction(gp) for coin, gp in _WORDS["gp"].items()})
MONEY, TOTAL, YES, NO = (frozenset(_WORDS[key].split()) for key in ("money", "total", "yes", "no"))
