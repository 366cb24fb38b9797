"""Keeps the translations in step with the source.

python -m scripts.translations update    rewrites the template, and merges it into each language
python -m scripts.translations check     fails on a stale template or a broken field
"""

import json
import sys
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from models.backpack import level_file
from models.backpack.rules.level import MOST_PACKS
from models.backpack.rules.things import THINGS
from models.backpack.shape_generator import SHAPED_SETS
from models.backpack.treasure_names import generated_names
from models.files.document import Document
from models.language import ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "assets" / "locale"
TEMPLATE = FOLDER / "recess.pot"
KEYWORDS = {"tr": (1,), "tr_noop": (1,), "plural": (2, 3)}
KEYWORDS |= dict.fromkeys(("fault", "warn", "refusal"), (2,))  # The methods of Findings.


def extract() -> Catalog:
    """Every marked sentence of the source, and the words of our own levels."""
    template = Catalog(project="Recess", fuzzy=False)
    for package in ("app", "controllers", "models", "views"):
        for file in sorted((ROOT / package).rglob("*.py"), key=Path.as_posix):
            found = extract_from_file(
                "python", file, KEYWORDS, ["Translators:"], strip_comment_tags=True
            )
            for _, message, comments, _ in found:
                template.add(message, locations=[_place(file)], auto_comments=comments)
    for file in sorted((ROOT / "assets").glob("*/campaign.json"), key=Path.as_posix):
        for words in _campaign_words(file):
            template.add(words, locations=[_place(file)])
    for name in sorted(_backpack_names()):
        template.add(name, context="name")
    return template


def _backpack_names() -> set[str]:
    packs = level_file.parser.numbered_packs([Decimal(1)] * MOST_PACKS)
    names = {*generated_names(), *THINGS, *dict(SHAPED_SETS), *(pack.name for pack in packs)}
    for file in (ROOT / "assets" / "backpack").glob("*.csv"):
        level = level_file.parse(Document.read(file)).level
        names |= {each.name for each in (*level.items, *level.travellers, *level.groups)}
    return names


def _place(file: Path) -> tuple[str, None]:
    """Without a line, or every edit would make the template stale."""
    return file.relative_to(ROOT).as_posix(), None


def _campaign_words(file: Path) -> Iterator[str]:
    for chapter in json.loads(file.read_text(encoding="utf-8")):
        yield from filter(None, (chapter.get("heading"), chapter["name"], chapter["about"]))
        for level in chapter["levels"]:
            yield from filter(None, (level["name"], level["lesson"]))


def read(file: Path) -> Catalog:
    """A template or a language's translations."""
    return read_po(BytesIO(file.read_bytes()))


def update() -> None:
    """A language that has no file yet gets an empty one."""
    template = extract()
    _write(TEMPLATE, template)
    for code in LANGUAGES.keys() - {ENGLISH}:
        file = FOLDER / f"{code}.po"
        catalogue = read(file) if file.exists() else Catalog(code, project="Recess", fuzzy=False)
        catalogue.update(template, no_fuzzy_matching=True)
        _write(file, catalogue)


def _write(file: Path, catalogue: Catalog) -> None:
    catalogue.header_comment = "# Recess. docs/languages.md says how to translate it."
    with file.open("wb") as po:
        write_po(po, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def faults() -> Iterator[str]:
    """What ``check`` objects to."""
    stale = {message.id for message in extract()} ^ {message.id for message in read(TEMPLATE)}
    for message in sorted(map(str, stale)):
        yield f"The template is stale. Run `make translations`: {message}"
    for file in sorted(FOLDER.glob("*.po")):
        for message in read(file):
            if message.id and (fault := field_fault(message)):
                yield f"{file.name}, line {message.lineno}: {fault}"


def field_fault(message: Message) -> str:
    """Why a translation would fail or lose a figure when its fields are filled, if it would."""
    sources = message.id if message.pluralizable else [message.id]
    translations = message.string if message.pluralizable else [message.string]
    wanted = set().union(*map(_fields, sources))
    for translation in filter(None, translations):
        try:
            found = _fields(translation)
        except ValueError as error:
            return str(error)
        if found != wanted:
            return f"it has the fields {sorted(found)}, and needs {sorted(wanted)}"
    return ""


def _fields(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {f"{name}:{spec}".rstrip(":") for _, name, spec, _ in parts if name is not None}


if __name__ == "__main__":
    if sys.argv[1:] == ["update"]:
        update()
    else:
        sys.exit("\n".join(faults()) or None)
