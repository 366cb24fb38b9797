"""Ways of saving a file, and short cuts for the tests of the three level files."""

import re
import unicodedata
from pathlib import Path

import pytest

from models.files.document import Document
from models.files.errors import LevelError

INPUTS = Path(__file__).parent.parent / "fixtures" / "inputs"

WAYS_OF_SAVING = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "cp1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "DOS end mark": lambda text: text.encode() + b"\x1a",
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "title": lambda text: ("My own level, second try\n========\n\n" + text).encode(),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
    "stray spaces": lambda text: re.sub(",(?! )", " , ", text).replace("\n", " \t\n  ").encode(),
    "doubled spaces": lambda text: text.replace(" ", "  ").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode(),
    "invisible marks": lambda text: text.replace("\n", "\u200b\n\u200e").encode(),
    "loose accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}


def read(level_file, text, **options):
    return level_file.parse(Document.from_text(text, "mine.txt"), **options)


def refusal(level_file, text):
    with pytest.raises(LevelError) as caught:
        read(level_file, text)
    return str(caught.value)


def warnings(level_file, text):
    return "\n".join(map(str, read(level_file, text).warnings))
