"""Compiles the translations whenever the package is built or installed."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    """Writes a ``.mo`` file beside each ``.po`` file."""

    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        for source in Path(self.root, "assets", "locale").glob("*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po))
