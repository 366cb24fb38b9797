"""Item lists: reading them as people save them, and writing the clean form."""

from models.backpack.level_file.parser import parse, resemblance, write

__all__ = ["parse", "resemblance", "write"]
