"""Builds dist/recess-VERSION-SYSTEM-PROCESSOR, an archive that needs no Python, and tries it."""

import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import contents
import PyInstaller.__main__

_BOT = """\
import importlib.util

from models.battleship import Shooter

names = {modules}
missing = [name for name in names if not importlib.util.find_spec(name)]
assert not missing, missing
import ctypes, decimal, lzma, sqlite3, ssl, statistics, xml.etree.ElementTree
import nacl.public, zeroconf  # Recess loads them late, so only this shows that they are whole.


class First(Shooter):
    def aim(self):
        return self.untried()[0]
"""


def build(folder: Path) -> Path:
    """Freeze Recess into a folder within this one, with the manual beside it."""
    recipe = Path(__file__).with_name("recess.spec")
    places = ("--distpath", str(folder), "--workpath", str(folder / "work"))
    PyInstaller.__main__.run([str(recipe), *places, "--log-level", "ERROR"])
    frozen = folder / "recess"
    shutil.copy(contents.ROOT / "README.md", frozen)
    shutil.copytree(contents.ROOT / "docs", frozen / "docs")
    return frozen


def strip_symbols(frozen: Path) -> None:
    """Drop the debugging symbols of Python and its modules. Qt has none."""
    patterns = ("libpython*.so*", "lib-dynload/*.so", "nacl/*.so", "zeroconf/**/*.so")
    files = [file for pattern in patterns for file in frozen.rglob(pattern)]
    if sys.platform == "linux":
        subprocess.run(["strip", "--strip-debug", *files], check=True)


def try_a_bot(frozen: Path) -> None:
    """Have the frozen arena play a bot that looks for the whole standard library."""
    bot = frozen.parent / "bot.py"
    modules = {name.partition(".")[0] for name in contents.standard_library()}
    bot.write_text(_BOT.format(modules=sorted(modules)), encoding="utf-8")
    command = [frozen / "recess", "arena", "--shooter", bot, "--games", "4", "--jobs", "2"]
    subprocess.run(command, cwd=frozen.parent, stdout=subprocess.DEVNULL, check=True)


def pack(frozen: Path) -> Path:
    """Put the folder into the kind of archive that this system opens."""
    version = runpy.run_path(str(contents.ROOT / "app" / "version.py"))["VERSION"]
    name = f"recess-{version}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "xztar"
    return Path(
        shutil.make_archive(str(contents.ROOT / "dist" / name), kind, frozen.parent, frozen.name)
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        frozen = build(Path(scratch))
        strip_symbols(frozen)
        try_a_bot(frozen)
        archive = pack(frozen)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
