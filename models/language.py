"""Which language is spoken, and its gettext catalogue.

The choice is kept in the environment, as gettext's own is, so that worker processes share it.
A program that only imports the models makes no choice, and gets English.
"""

import gettext
import os
import re
from collections.abc import Iterable
from functools import cache
from types import MappingProxyType

from assets import asset_folder

OVERRULE = "RECESS_LANGUAGE"
"""The user's variable, which goes before the setting and the system's language."""
_IN_FORCE = "RECESS_SPEAKING"
ENGLISH = "en"
LANGUAGES = MappingProxyType(
    {
        ENGLISH: "English",
        "de": "Deutsch",
        "es": "Español",
        "fr": "Français",
        "pt_BR": "Português (Brasil)",
        "ru": "Русский",
        "zh_CN": "简体中文",
    }
)
"""Each one's name in itself, by its code, which names its files in ``assets/locale``."""
NOUN_PLACE = MappingProxyType({ENGLISH: -1, "es": 0, "fr": 0, "pt_BR": 0})
"""Which word of a name such as "Silver Compass" is its noun, where that is a rule."""


def language() -> str:
    """The code of the language in force."""
    return os.environ.get(_IN_FORCE) or ENGLISH


def speak(wanted: Iterable[str]) -> None:
    """Put in force the first of these that we have, in any region or script, or else English."""
    ours = {code[:2]: code for code in LANGUAGES}
    tags = (os.environ.get(OVERRULE, ""), *wanted)
    found = (re.split("[-_.@]", tag)[0].lower() for tag in tags)
    os.environ[_IN_FORCE] = next((ours[code] for code in found if code in ours), ENGLISH)


def terminal_languages() -> list[str]:
    """What a terminal asks for, best first, by the variables that gettext reads."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale.split(".")[0] in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """A language's translations. One that has no compiled file leaves the words in English."""
    file = asset_folder("locale") / f"{code}.mo"
    if code not in LANGUAGES or not file.exists():
        return gettext.NullTranslations()
    with file.open("rb") as compiled:
        return gettext.GNUTranslations(compiled)
