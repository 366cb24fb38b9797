"""Sentences for the player, in a form that can be translated.

A message is a whole sentence with named fields: ``tr("{name} is too heavy.", name=item.name)``.
A field holds a name, a figure, a date or a list of them, and never a piece of the grammar.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from models.language import NOUN_PLACE, catalogue, language


class Message(str):
    """A sentence that remembers how it was made, so that it can be stored without a language."""

    forms: tuple[str, ...]
    """Its gettext message id and, if it counts something, the plural's."""
    fields: Mapping[str, object]


def tr(message: str, /, **fields: object) -> Message:
    """Translate a message and fill in its fields."""
    template = message and catalogue(language()).gettext(message)
    return _message(template, (message,), fields)


def plural(count: float, one: str, many: str, /, **fields: object) -> Message:
    """Translate the form that suits a count. Both forms have the field ``{count}``."""
    # gettext counts only whole things. In our languages a fraction goes as two does.
    whole = int(count) if count == int(count) else 2
    template = catalogue(language()).ngettext(one, many, whole)
    return _message(template, (one, many), {"count": count, **fields})


def tr_noop(message: str) -> str:
    """Mark a constant for the translators. It goes through ``tr`` where it is shown."""
    return message


def sentences(*parts: str) -> str:
    """Whole sentences in a row, less any that are empty."""
    return " ".join(filter(None, parts)).replace("。 ", "。")  # That full stop has its own space.


def listed(names: Iterable[str]) -> str:
    """For example ``up, down and left``."""
    return _joined(names, tr_noop("{others} and {last}"))


def either(names: Iterable[str]) -> str:
    """For example ``up, down or left``."""
    return _joined(names, tr_noop("{others} or {last}"))


def local_name(name: str) -> str:
    """A treasure's, traveller's or group's name in the player's language, if it is one of ours."""
    return name and catalogue(language()).pgettext("name", name)


def noun_of(name: str) -> str:
    """The word that says most of a name, for where there is no room for all of it."""
    place = NOUN_PLACE.get(language())
    return name if place is None else name.split(" ")[place]


class _Local(NamedTuple):
    """A figure or a date, which ``format`` writes as the catalogue says."""

    value: float | Decimal | date

    def __repr__(self) -> str:
        return repr(self.value)

    def __format__(self, format_spec: str) -> str:
        if isinstance(self.value, date) and not format_spec:
            # Translators: a date, as your language writes it in figures.
            form = tr_noop("{year}-{month:02}-{day:02}")
            return tr(form, year=self.value.year, month=self.value.month, day=self.value.day)
        text = format(self.value, format_spec)
        return text if text.isdecimal() else local_figure(text)


def local_figure(text: str) -> str:
    """A figure such as ``1,234.5``, with the marks that the language has for that."""
    # Translators: write this figure with your own marks for thousands and for decimals.
    example = tr("1,234.5")
    return text.translate({ord(","): example[1], ord("."): example[-2]})


def _message(template: str, forms: tuple[str, ...], fields: Mapping[str, object]) -> Message:
    local = {
        name: _Local(value) if isinstance(value, (int, float, Decimal, date)) else value
        for name, value in fields.items()
    }
    # A text without fields may be a user's, whose braces mean nothing.
    message = Message(template.format_map(local) if fields else template)
    message.forms = forms
    message.fields = fields
    return message


def _joined(names: Iterable[str], ending: str) -> str:
    *others, last = names
    # Translators: write this list of two with the mark that your language puts between its parts.
    comma = tr("1, 2")[1:-1]
    return tr(ending, others=comma.join(others), last=last) if others else last
