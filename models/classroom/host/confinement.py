"""Keeping a program to its own files and Python's libraries, with no sockets or processes.

There are two layers. Python's audit hook works on every system and gives a clear refusal, but sees
only what goes through Python. Landlock, on Linux, also holds code in C, but not UDP or ``chmod``.
"""

import errno
import os
import sys
from pathlib import Path
from typing import Any

import models
from models.classroom.host import landlock
from models.words import tr

_SYSTEM_LIBRARIES = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime"),
)
"""What the loader reads for a module that is written in C."""

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_READS = ("os.listdir", "os.scandir", "os.getxattr", "os.listxattr", "os.add_dll_directory")
_WRITES = (
    *("os.mkdir", "os.remove", "os.rmdir", "os.rename", "os.truncate", "os.utime", "os.chmod"),
    *("os.chown", "os.chflags", "os.setxattr", "os.removexattr", "os.chdir", "sqlite3.connect"),
)
_PROCESSES = (
    *("subprocess.", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
    *("os.startfile", "os.kill", "_posixsubprocess.", "_winapi.", "webbrowser."),
)
_SYSTEM_CALLS = ("ctypes.dl", "ctypes.call_function", "winreg.", "os.link", "os.symlink", "syslog.")
_WATCHED = ("open", "socket.", *_READS, *_WRITES, *_PROCESSES, *_SYSTEM_CALLS)


class Refused(PermissionError):
    """The audit hook has stopped something. Libraries that only probe take it for any OSError."""

    def __init__(self, cause: str) -> None:
        super().__init__(errno.EACCES, cause)


def confine(folder: str) -> None:
    """From now on, write only in this folder. Call it before any other thread is started."""
    readable = _libraries()
    writable = [folder, os.devnull]
    if rights := landlock.available():
        loader = [os.path.join(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix)]
        loader += os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
        landlock.restrict(rights, [*readable, *loader, *_SYSTEM_LIBRARIES], writable)
    sys.addaudithook(_AuditHook(readable, writable).check)


def layers_in_force() -> list[str]:
    """The names of the layers that this system has."""
    return ["audit hook", "Landlock"] if landlock.available() else ["audit hook"]


def describe_layers() -> str:
    """What confines programs on this system, and no more than that."""
    if not (rights := landlock.available()):
        return tr(
            "Confined by Python's audit hook alone. It stops accidents and plain attempts, "
            "but not code in C or a determined attacker."
        )
    if not rights.tcp:
        return tr(
            "Confined by Python's audit hook, and by Landlock, which makes the kernel guard "
            "the contents of files. Only the hook guards the network."
        )
    return tr(
        "Confined by Python's audit hook, and by Landlock, which makes the kernel guard "
        "the contents of files, and TCP. Only the hook guards UDP."
    )


def _libraries() -> list[str]:
    """Python's libraries and our models. A clone of Recess may have a teacher's files in it too."""
    root = Path(models.__file__).parents[1]
    if getattr(sys, "frozen", False):
        return [str(root), sys.executable]
    ours = [str(root / name) for name in ("models", "item.py", "backpack.py")]
    clone = None if root.name.endswith("-packages") else root
    return [*ours, *(path for path in sys.path if Path(path) not in (clone, Path(sys.prefix)))]


class _AuditHook:
    """Is told by Python of each thing that reaches outside the process, and may refuse it."""

    def __init__(self, readable: list[str], writable: list[str]) -> None:
        self._writable = tuple(map(_resolved, writable))
        self._readable = (*map(_resolved, readable), *self._writable)

    def check(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Raise Refused for an event that is not allowed."""
        if not event.startswith(_WATCHED):
            return
        if event == "open":
            path, mode, flags = arguments
            if not isinstance(path, int):
                self._check_path(
                    path, writing=bool(flags & _WRITING or set(mode or "") & {*"wax+"})
                )
        elif event in _READS or (event == "ctypes.dlopen" and os.path.isabs(arguments[0] or "")):
            self._check_path(arguments[0], writing=False)
        elif event in _WRITES:
            for path in arguments[: 2 if event == "os.rename" else 1]:
                self._check_path(path, writing=True)
        else:
            _check_call(event, arguments)

    def _check_path(self, path: Any, *, writing: bool) -> None:
        if isinstance(path, int):
            return
        name = os.fsdecode(path or ".").removeprefix("file:")
        if writing and not _resolved(name).startswith(self._writable):
            raise Refused(tr("it may not change {path}, which is not its own", path=name))
        if not _resolved(name).startswith(self._readable):
            raise Refused(tr("it may not read {path}, which is not its own", path=name))


def _check_call(event: str, arguments: tuple[Any, ...]) -> None:
    ends_itself = event.startswith("os.kill") and arguments[0] == os.getpid()
    if event.startswith("socket.") and event != "socket.gethostname":
        raise Refused(tr("it may not use the network"))
    if event.startswith(_PROCESSES) and not ends_itself:
        raise Refused(tr("it may not start or stop a process"))
    if event.startswith(_SYSTEM_CALLS):
        raise Refused(tr("it may not use {function}", function=event))


def _resolved(path: str) -> str:
    """A path without links, which ends in a separator so that it begins only those within it."""
    return os.path.join(os.path.normcase(os.path.realpath(path)), "")
