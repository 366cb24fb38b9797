"""Finding the files that a program imports or names, and putting each where it looks for it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from models.classroom.host.libraries import is_library
from models.classroom.private_copy import Parts
from models.classroom.submissions.attempts import latest
from models.classroom.submissions.owners import File

SHORTEST_PREFIX = 4
"""Of a name that is put together, such as ``f"table_{n}.json"``."""

_Places = dict[Parts, list[File]]
"""For each path from a program's folder, the files that could be meant."""


@dataclass
class Gathered:
    """The files of a private copy."""

    main: Parts
    files: dict[Parts, File]
    used: set[File] = field(default_factory=set)
    """Those that the program imports or names."""
    unclear: set[File] = field(default_factory=set)
    """Loose files that it needs, of which there are differing copies."""


def gather(program: File, own: list[File], loose: list[File]) -> Gathered:
    """A student's own files under their own names, and such loose ones as her program lacks."""
    own = [file for file in own if not file.upload.problem]
    namesakes = defaultdict(list)
    for file in own:
        for path in {file.restored} if file.source else {file.restored, file.path}:
            namesakes[path].append(file)
    # A loose file's ``-1`` or ``(1)`` may be all that tells it from another student's.
    main = program.restored if len(own) > 1 else (*program.path[:-1], f"{program.stem}.py")
    found = Gathered(main, {path: latest(files) for path, files in namesakes.items()})
    found.files.pop(program.restored, None)
    found.files[main] = program
    waiting = [program]
    while waiting:
        file = waiting.pop()
        if file not in found.used:
            found.used.add(file)
            waiting += _provide_for(file, found, own, loose)
    return found


def _provide_for(file: File, found: Gathered, own: list[File], loose: list[File]) -> Iterator[File]:
    """Add what one file needs, and yield it."""
    home = found.main[:-1]
    for wanted, is_import in _needs(file):
        if is_import and is_library(wanted[0].removesuffix(".py")):
            yield from (each for each in own if each.restored == home + wanted)
            continue
        places = _places(wanted, own, home)
        borrowed = not places
        if borrowed:
            places = _places(wanted, [each for each in loose if is_import or not each.is_entry], ())
        for path, files in places.items():
            if borrowed and len({each.data for each in files}) > 1:
                found.unclear.update(files)
            else:
                yield found.files.setdefault(home + path, latest(files))


def _needs(file: File) -> Iterator[tuple[Parts, bool]]:
    """The paths that a file may look for, each with whether it does so by an import."""
    for module in sorted(file.modules):
        yield (f"{module}.py",), True
        yield (module,), True
    for path in sorted(file.source.paths if file.source else ()):
        yield path, False


def _places(wanted: Parts, files: list[File], home: Parts) -> _Places:
    """The files that a path may mean, from the one folder nearest to home that has any."""
    by_root: dict[Parts, _Places] = defaultdict(lambda: defaultdict(list))
    # As on Windows, case does not matter and a backslash parts folders.
    plain = "/".join(wanted).replace("\\", "/").casefold().split("/")
    for file in files:
        for path in {file.restored, file.path}:
            folded = [part.casefold() for part in path]
            starts = [n for n in range(len(path)) if folded[n : n + len(plain)] == plain]
            if starts:
                by_root[path[: starts[0]]][wanted + path[starts[0] + len(plain) :]].append(file)
            elif folded[-1] == plain[-1]:  # Its folder was lost in the upload.
                by_root[path[:-1]][wanted].append(file)
            elif _begins(folded[-1], plain[-1]) and not file.source:
                by_root[path[:-1]][wanted[:-1] + path[-1:]].append(file)
    nearest = min(
        by_root,
        key=lambda root: (home[: len(root)] != root, abs(len(home) - len(root))),
        default=(),
    )
    return by_root[nearest]


def _begins(name: str, prefix: str) -> bool:
    prefix = prefix.partition("{")[0].partition("%")[0].partition("*")[0]
    return len(prefix) >= SHORTEST_PREFIX and name.startswith(prefix)
