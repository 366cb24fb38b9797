"""Which column of an item list holds what, going by its heading."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from models.backpack.level_file.numbers import GRAM, is_numeric
from models.backpack.level_file.vocabulary import HEADINGS, KG_IN
from models.files.safe_text import quote
from models.words import tr, tr_noop

ESSENTIAL = ("name", "weight", "value", "capacity")
COLUMNS = (*ESSENTIAL, "required", "twist", "shape")

_PHRASES = (
    (r"(?:max(?:imum)? (?:weight|load)|(?:weight|load) (?:limit|capacity))", "capacity"),
    (r"(?:weight units?|units? of (?:weight|measure))", "unit"),
    (r"(?:number|no) of \w+", "quantity"),
)
_FILLER = re.compile(
    "items?|unit|each|per|in|of|the|is|s|how|have|(back)?pack|bag|carry(ing)?|max|net|approx"
    "|est(imated)?|gross|dry|packed|travell?er|total"
)
_UNITS = frozenset({*KG_IN, "mg", "tonnes"})
_LONGEST_HEADING = 80


class Column(NamedTuple):
    """A heading, the role that it names if any, and its other words, such as a unit."""

    place: int
    heading: str
    role: str = ""
    unit: str = ""
    rank: int = 0
    """Of its word, among those for the role."""

    @property
    def doubt(self) -> tuple[bool, bool, int]:
        """Of the columns that name one role, the least doubtful gets it."""
        return (
            "total" in _words(self.heading),
            KG_IN.get(self.unit or "kg") not in (1, GRAM),
            self.rank,
        )


class ListHeader(NamedTuple):
    """The columns that are used and those that are not. ``clash`` says why it will not do."""

    by_role: Mapping[str, Column]
    unused: Sequence[Column] = ()
    clash: str = ""
    line: int = 0

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.by_role) + len(self.unused)

    def unit(self, role: str) -> str:
        """The unit in the heading of a role's column, if there is any."""
        return self.by_role[role].unit if role in self.by_role else ""


HEADERLESS = ListHeader(MappingProxyType({r: Column(n, r, r) for n, r in enumerate(COLUMNS)}))


def read_header(cells: Sequence[str]) -> ListHeader | None:
    """The columns that a row names, or None if it is not a header."""
    if any(map(is_numeric, cells)):
        return None
    columns = [_column(place, heading) for place, heading in enumerate(cells)]
    claims = sorted((c for c in columns if c.role), key=lambda c: (c.role, c.doubt))
    by_role = {column.role: column for column in reversed(claims)}
    weight_and_more = "weight" in by_role and len(cells) > 1 and all(cells[:2])
    if len(by_role.keys() & ESSENTIAL) < 2 and not weight_and_more:
        return None
    unused = [column for column in columns if column not in by_role.values()]
    if "name" not in by_role and unused:
        by_role["name"] = next((column for column in unused if column.heading), unused[0])
        unused.remove(by_role["name"])
    return ListHeader(by_role, unused, _clash(claims, by_role))


def unit_named(text: str) -> str | None:
    """A unit of weight other than kg that a title mentions."""
    words = _words(text[: 5 * _LONGEST_HEADING])
    return next((word for word in words if word in _UNITS and KG_IN.get(word) != 1), None)


def _clash(claims: Sequence[Column], by_role: Mapping[str, Column]) -> str:
    """What stops these columns from describing items or travellers, if anything."""
    for best, rival in pairwise(claims):
        role = rival.role
        if by_role[role] is best and rival.doubt == best.doubt and role != "index":
            cause = tr_noop("both {heading} and {rival} could be the {role}")
            return tr(cause, heading=quote(best.heading), rival=quote(rival.heading), role=tr(role))
    for role, column in by_role.items():
        heading = quote(column.heading)
        for_all_copies = "quantity" in by_role and "total" in _words(column.heading)
        if role in ("weight", "value") and for_all_copies:
            return tr("{heading} is a total; add a column for a single item", heading=heading)
        if role in ("weight", "capacity") and column.unit and column.unit not in KG_IN:
            cause = tr_noop("the column {heading} is in {unit}; use kg, g, lb or oz")
            return tr(cause, heading=heading, unit=quote(column.unit))
    travellers_only = "capacity" in by_role and "value" not in by_role
    weighed = "weight" in by_role or "shape" in by_role
    return "" if travellers_only or weighed else tr("the header has no weight column")


def _words(heading: str) -> list[str]:
    """The words of a heading in lower case. ``weightKg`` and ``weight_kg`` are two each."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())


def _column(place: int, heading: str) -> Column:
    """What a heading says of its column."""
    text = " ".join(_words(heading)) if len(heading) <= _LONGEST_HEADING else ""
    for phrase, role in _PHRASES:
        text = re.sub(rf"\b{phrase}\b", role, text)
    words = [word for word in text.split() if not _FILLER.fullmatch(word)] or text.split()[:1]
    if len(words) == 1 and words[0] in _UNITS:
        return Column(place, heading, "weight", words[0], len(HEADINGS["weight"]))
    for word in words:
        rest = [other for other in words if other != word]
        # Only a number may have more words: "Not required" is not "Required".
        for role in ("weight", "value", "capacity", "quantity") if rest else HEADINGS:
            known = HEADINGS[role]
            if (stem := word if word in known else word.removesuffix("s")) in known:
                if role == "value" and {"weight", *KG_IN}.intersection(rest):  # "Value per kg"
                    return Column(place, heading)
                # In "Shipping weight" or "Purchase price" the first word is no unit.
                units = [w for w in rest if w in _UNITS or words.index(w) > words.index(word)]
                return Column(place, heading, role, " ".join(units), known.index(stem))
    return Column(place, heading)
