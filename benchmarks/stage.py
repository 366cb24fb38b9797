"""The real program, set up for a script to drive: on an X server of its own, in a scratch home."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def x_server(size: str = "1920x1080") -> Iterator[None]:
    """Run Xvfb, and point this process and its children at it."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen([*command, "-nolisten", "tcp", "-noreset"], **pipes) as server,
        scratch() as runtime,
    ):
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        os.environ["QT_QPA_PLATFORM"], os.environ["XDG_RUNTIME_DIR"] = "xcb", str(runtime)
        try:
            yield
        finally:
            server.terminate()


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder that is thrown away afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


class Waiter:
    """What the tests' ``Player`` needs of pytest-qt."""

    def waitUntil(self, done: Callable[[], bool], timeout: int = 20_000) -> None:
        """Run the event loop until something is so."""
        from PyQt5.QtWidgets import QApplication

        deadline = time.monotonic() + timeout / 1000
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError
            QApplication.processEvents()
            time.sleep(0.001)


def in_child(function: str, *args: object, **environment: str) -> str:
    """Call ``module:function`` in a new Python, and return what it printed.

    Qt must be gone before its X server is, which is surest if it has a process to itself.
    """
    import sys

    module, name = function.split(":")
    code = f"import {module}; {module}.{name}(*{args!r})"
    run = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return run.stdout
