"""What goes into the download, and what stays out."""

import sys
from importlib.util import find_spec
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports

from models.language import LANGUAGES

Entry = tuple[str, str, str]
"""A file's place in the download, where it comes from, and its kind."""

ROOT = Path(__file__).parents[2]

TK = ("_tkinter", "idlelib", "tkinter", "turtle", "turtledemo")
LEFT_OUT = [
    *TK,
    "test",
    "IPython",
    "markdown_it",
    "numpy",
    "pip",
    "pygments",
    "qtawesome",
    "setuptools",
]
"""With what our libraries import only for features that we never use."""

_OURS = ("app", "assets", "controllers", "models", "views")

_QT_PLUGINS = (
    # Without a screen, for automation
    *("qoffscreen", "libqoffscreen"),
    # Windows
    *("qwindows", "qtaudio_windows"),
    # macOS
    *("libqcocoa", "libqtaudio_coreaudio"),
    # Linux: X11, Wayland, typing accents, the desktop's own file dialog, and sound
    "libqxcb",
    *("libqwayland-generic", "libxdg-shell", "libbradient"),
    "libqt-plugin-wayland-egl",  # Without it, Qt draws no title bar.
    *("libcomposeplatforminputcontextplugin", "libibusplatforminputcontextplugin"),
    "libqxdgdesktopportal",
    "libqtmedia_pulse",
)

_LIBRARIES = ("BINARY", "EXTENSION")

_EVERY_DESKTOP_HAS = {"libgcc_s.so.1", "libstdc++.so.6"}
"""Older copies of ours would keep a newer system's graphics driver from loading."""


def modules() -> list[str]:
    """All of ours, since some are started by name, and all that a bot may import."""
    found = [name for package in _OURS for name in _within(ROOT / package)]
    from_c = "_cffi_backend"  # PyNaCl imports it where PyInstaller does not look.
    return [*found, "item", "backpack", from_c, *standard_library()]


def standard_library() -> list[str]:
    """Each of its modules that this system has, bar Tk and its own tests."""
    found = []
    for name in sorted(sys.stdlib_module_names - set(TK)):
        if spec := find_spec(name):
            folders = spec.submodule_search_locations or ()
            found += [name, *(inner for folder in folders for inner in _within(Path(folder)))]
    return [name for name in found if not {"test", "tests", "__main__"} & set(name.split("."))]


def data() -> list[tuple[str, str]]:
    """The files that are read, each with the folder that it goes into."""
    assets = [file for file in (ROOT / "assets").glob("*/*") if file.is_file()]
    assets = [file for file in assets if file.suffix not in (".pyc", ".po", ".pot")]
    # Recess finds qtawesome only to read one font. Importing it would bring all of Qt.
    qtawesome = Path(find_spec("qtawesome").origin)
    return [
        *((str(file), f"assets/{file.parent.name}") for file in assets),
        (str(qtawesome), "qtawesome"),
        (str(qtawesome.parent / "fonts" / "materialdesignicons6-*"), "qtawesome/fonts"),
    ]


def loaded(entries: list[Entry]) -> list[Entry]:
    """Leave out the libraries that nothing of ours leads to, and Qt's other languages.

    PyInstaller takes every plugin that Qt has, and all that those link to, such as QML and GTK.
    """
    libraries = {_name(to): source for to, source, kind in entries if kind in _LIBRARIES}
    folders = sorted({str(Path(source).parent) for source in libraries.values()})
    waiting = [source for to, source, kind in entries if _is_asked_for(to, kind)]
    reached = set()
    while waiting:
        if (source := waiting.pop()) not in reached:
            reached.add(source)
            linked = (_name(name) for name, _ in get_imports(source, folders))
            waiting += [libraries[name] for name in linked if name in libraries]
    unused = {name for name, source in libraries.items() if source not in reached}
    unused |= _EVERY_DESKTOP_HAS
    return [
        (to, source, kind)
        for to, source, kind in entries
        if _name(to) not in unused and not _is_unused_translation(to)
    ]


def _is_unused_translation(file: str) -> bool:
    ours = {f"{name}_{code}" for name in ("qtbase", "qt") for code in (*LANGUAGES, "pt")}
    return "translations" in PurePath(file).parts and PurePath(file).stem not in ours


def _is_asked_for(file: str, kind: str) -> bool:
    """Whether a library is loaded by name: Python, a module of its, or a plugin that we use."""
    stem = PurePath(file).stem
    is_python = stem.lower().removeprefix("lib").startswith("python")
    return kind == "EXTENSION" or (kind == "BINARY" and (is_python or stem in _QT_PLUGINS))


def _name(file: str) -> str:
    """A library's name, as others link to it."""
    return PurePath(file).name.lower()


def _within(package: Path) -> list[str]:
    """The name of each module in a package's folder, at any depth."""
    paths = (file.relative_to(package.parent).with_suffix("") for file in package.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)
