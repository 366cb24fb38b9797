"""What a file's code tells without being run: whether it is a bot, and what it needs."""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import NamedTuple

from models.classroom.entry_points import defines
from models.classroom.private_copy import Parts
from models.classroom.submissions.names import split_suffixes

_OURS = ("models.battleship", "models.rush", "models.backpack")
_PYTHON = re.compile(r"(\.py)+(\.txt)?|\.py[w3]", re.IGNORECASE)
_LONGEST_PATH = 200


class Source(NamedTuple):
    """A Python file, however it was saved."""

    data: bytes
    """As Python reads it."""
    is_entry: bool
    """Whether it has the function that the league calls."""
    modules: frozenset[str]
    """The first name in each of its imports."""
    bases: frozenset[str]
    """Those of the modules whose classes it extends."""
    paths: frozenset[Parts]
    """Those of its strings that might name a file."""
    ours: frozenset[str]
    """The full names of all that it takes from Recess."""


def read_source(name: str, data: bytes, function: str) -> Source | None:
    """The Python in a file, if it has any. The league calls ``function``."""
    suffix = split_suffixes(name)[1].lower()
    if suffix == ".ipynb":
        data = _notebook_code(data)
    elif suffix not in (".txt", "") and not _PYTHON.fullmatch(suffix):
        return None
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # Notepad's "Unicode"
        data = data.decode("utf-16", "replace").encode()
    text = data.decode("utf-8-sig", "replace")
    is_entry = defines(text, function)
    if suffix in (".txt", "") and not (is_entry and _nodes(data)):
        return None
    imports = (line.strip() for line in text.splitlines() if re.match(r"\s*(from|import) ", line))
    nodes = _nodes(data) or [node for line in imports for node in _nodes(line.encode())]
    imported = _imported(nodes)
    used = {name for node in nodes if (name := _full_name(node, imported))}
    bases = [base for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases]
    extended = {_full_name(base, imported) for base in bases}
    return Source(
        data,
        is_entry or (function == "aim" and any(each.startswith(_OURS[0]) for each in extended)),
        frozenset(name.split(".")[0] for _, name in imported if not name.startswith(_OURS)),
        frozenset(name.split(".")[0] for name in extended),
        frozenset(filter(None, map(_path_in, nodes))),
        frozenset(name for name in used if name.startswith(_OURS)),
    )


def _notebook_code(data: bytes) -> bytes:
    """A notebook's cells as one file, less what only Jupyter understands."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        cells = json.loads(data)["cells"]
        code = "\n".join("".join(c["source"]) + "\n" for c in cells if c["cell_type"] == "code")
        return re.sub(r"(?m)^([ \t]*)(?=%%?[a-z]|![\w./])", r"\1pass  # ", code).encode()
    return b"raise SyntaxError('this notebook is damaged')"


def _nodes(code: bytes) -> list[ast.AST]:
    """Every node of some code, or nothing if it does not parse."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return list(ast.walk(ast.parse(code)))
    return []


def _imported(nodes: list[ast.AST]) -> list[tuple[str, str]]:
    """Each name that an import binds, with the full name of what is imported."""
    found = []
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for alias in node.names:
                full = f"{module}.{alias.name}" if module else alias.name
                found.append((alias.asname or alias.name, full))
    return found


def _full_name(node: ast.AST, imported: list[tuple[str, str]]) -> str:
    """What an imported name stands for: ``mb.odds`` may be ``models.battleship.odds``."""
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    if not isinstance(node, ast.Name):
        return ""
    written = ".".join([node.id, *attributes])
    for bound, full in imported:
        if f"{written}.".startswith(f"{bound}."):
            return full + written.removeprefix(bound)
    return next((full[:-1] + written for bound, full in imported if bound == "*"), "")


def _path_in(node: ast.AST) -> Parts:
    text = node.value if isinstance(node, ast.Constant) else None
    if not isinstance(text, str) or len(text) > _LONGEST_PATH or re.search(r"^/|[:\n\0]", text):
        return ()
    return tuple(part for part in text.split("/") if part not in ("", ".", ".."))
