"""Which column of an item list holds what, going by its heading."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from models.backpack.level_file.numbers import is_numeric
from models.backpack.level_file.vocabulary import HEADINGS, KG_IN
from models.backpack.level_file.weights import METRIC
from models.files.safe_text import quote
from models.words import tr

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
    """A column's position, its heading, and any other words in the heading, such as a unit."""

    place: int
    heading: str
    unit: str = ""


class Columns(NamedTuple):
    """The meaning of a header. ``clash`` says why it cannot be used, if it cannot."""

    by_role: Mapping[str, Column]
    ignored: tuple[Column, ...] = ()
    width: int = len(COLUMNS)
    clash: str = ""
    name_guessed: bool = False

    def cell(self, cells: Sequence[str], role: str) -> str:
        """A row's cell for a role, which is empty if there is no such column."""
        column = self.by_role.get(role)
        return cells[column.place] if column and column.place < len(cells) else ""


HEADERLESS = Columns(MappingProxyType({role: Column(n, role) for n, role in enumerate(COLUMNS)}))


def read_header(cells: Sequence[str]) -> Columns | None:
    """The columns that a row names, or None if it is not a header."""
    if any(map(is_numeric, cells)):
        return None
    claims: dict[str, list[tuple[tuple[bool, bool, int], Column]]] = {}
    for place, heading in enumerate(cells):
        if meaning := _meaning(heading):
            role, rank, unit = meaning
            doubtful = bool(unit) and unit not in METRIC
            merit = (_is_total(heading), doubtful, rank)
            claims.setdefault(role, []).append((merit, Column(place, heading, unit)))
    if len(claims.keys() & ESSENTIAL) < 2 and not (
        "weight" in claims and all(cells[:2]) and cells[1:]
    ):
        return None
    by_role = {}
    clash = ""
    for role, rivals in claims.items():
        (merit, best), *others = sorted(rivals)
        by_role[role] = best
        if others and others[0][0] == merit and role != "index":
            rival = others[0][1].heading
            clash = tr(
                "both {heading} and {rival} could be the {role}",
                heading=quote(best.heading),
                rival=quote(rival),
                role=role,
            )
        if merit[0] and "quantity" in claims and role in ("weight", "value"):
            clash = tr(
                "{heading} is a total; add a column for a single item", heading=quote(best.heading)
            )
    taken = {column.place for column in by_role.values()}
    ignored = [Column(n, heading) for n, heading in enumerate(cells) if n not in taken]
    if guessed := "name" not in by_role and bool(ignored):
        by_role["name"] = next((column for column in ignored if column.heading), ignored[0])
        ignored.remove(by_role["name"])
    return Columns(by_role, tuple(ignored), len(cells), clash or _lack(by_role), guessed)


def unit_named(text: str) -> str | None:
    """A unit of weight other than kg that a title mentions."""
    units = {unit for unit in _UNITS if KG_IN.get(unit) != 1}
    return next((word for word in _words(text[: 5 * _LONGEST_HEADING]) if word in units), None)


def _lack(by_role: Mapping[str, Column]) -> str:
    """What stops these columns from describing items or travellers, if anything."""
    for role in ("weight", "capacity"):
        column = by_role.get(role)
        if column and column.unit and column.unit not in KG_IN:
            heading = quote(column.heading)
            unit = quote(column.unit)
            return tr(
                "the column {heading} is in {unit}; use kg, g, lb or oz", heading=heading, unit=unit
            )
    travellers_only = "capacity" in by_role and "value" not in by_role
    weighed = "weight" in by_role or "shape" in by_role
    return "" if travellers_only or weighed else tr("the header has no weight column")


def _is_total(heading: str) -> bool:
    return "total" in _words(heading)


def _words(heading: str) -> list[str]:
    """The words of a heading in lower case. ``weightKg`` and ``weight_kg`` are two each."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())


def _meaning(heading: str) -> tuple[str, int, str] | None:
    """A heading's role, its rank among that role's synonyms, and its unit."""
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    text = " ".join(_words(heading))
    for phrase, role in _PHRASES:
        text = re.sub(rf"\b{phrase}\b", role, text)
    words = [word for word in text.split() if not _FILLER.fullmatch(word)] or text.split()[:1]
    if len(words) == 1 and words[0] in _UNITS:
        return "weight", len(HEADINGS["weight"]), words[0]
    for word in words:
        for role, known in HEADINGS.items():
            if (stem := word if word in known else word.removesuffix("s")) in known:
                rest = [other for other in words if other != word]
                # "Value per kg" is a ratio, and "Not required" is not "Required".
                if role == "value" and {"weight", *KG_IN}.intersection(rest):
                    return None
                if rest and role in ("name", "required", "twist", "shape", "worn", "unit", "index"):
                    continue
                # In "Shipping weight" or "Purchase price" the first word is no unit.
                units = [w for w in rest if w in _UNITS or words.index(w) > words.index(word)]
                return role, known.index(stem), " ".join(units)
    return None
