"""Titles and summaries in the store, without a language.

A ``Message`` is kept as a blob of JSON with its id and fields, and is translated when it is read.
Anything else is kept as text. So no name that a player types can be taken for a message.
"""

import json
import re
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from models.words import Message, plural, tr

# A store may be a stranger's. Its messages may neither look into a field nor blow one up.
_HARMLESS_FORM = re.compile(r"([^{}]|\{\w+(:[,+]?(\.\d)?[a-z%]?|:[^{}1-9]*)?\}){0,300}")
_LONGEST_FIELD = 5000


def write_text(text: str) -> str | bytes:
    """What a column holds for some text."""
    if isinstance(text, Message):
        blob = json.dumps(_to_json(text)).encode()
        if isinstance(read_text(blob), Message):  # Or it has a field that JSON cannot carry.
            return blob
    return text


def read_text(stored: object) -> str:
    """The text for what a column holds. A garbled message is a question mark."""
    if not isinstance(stored, bytes):
        return str(stored)
    try:
        text = _from_json(json.loads(stored))
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        return "?"
    return text if isinstance(text, str) else "?"


def translated(text: str) -> str:
    """A text as it would be read from the store now, in the language in force."""
    return read_text(write_text(text))


def _to_json(value: object) -> object:
    match value:
        case Message():
            fields = {name: _to_json(field) for name, field in value.fields.items()}
            return {"id": value.forms, "fields": fields}
        case datetime():
            return {"time": value.isoformat()}
        case date():
            return {"date": value.isoformat()}
        case Decimal():
            return {"decimal": f"{value:f}"}
        case int() | float():
            return value
    return format(value)


def _from_json(data: Any) -> object:
    match data:
        case {"id": list(forms), "fields": dict(written)}:
            fields = {name: _field(field) for name, field in written.items()}
            if fields and not all(map(_HARMLESS_FORM.fullmatch, forms)):
                raise ValueError("not a message of ours")
            if len(forms) == 1:
                return tr(forms[0], **fields)
            count: Any = fields.pop("count")
            return plural(count, forms[0], forms[1], **fields)
        case {"time": time}:
            return datetime.fromisoformat(time)
        case {"date": day}:
            return date.fromisoformat(day)
        case {"decimal": digits} if "e" not in str(digits).lower():
            return Decimal(digits)
        case str() | int() | float():
            return data
    raise ValueError("not a field of ours")


def _field(data: Any) -> object:
    value = _from_json(data)
    return value[:_LONGEST_FIELD] if isinstance(value, str) and value[_LONGEST_FIELD:] else value
