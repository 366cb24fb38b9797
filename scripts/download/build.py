"""Builds dist/recess-VERSION-SYSTEM-PROCESSOR, an archive that needs no Python, and tries it."""

import json
import platform
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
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
    for page in ("README.md", "CHANGELOG.md"):
        shutil.copy(contents.ROOT / page, frozen)
    shutil.copytree(contents.ROOT / "docs", frozen / "docs")
    return frozen


def strip_symbols(frozen: Path) -> None:
    """Drop the debugging symbols of Python and its modules. Qt has none."""
    patterns = ("libpython*.so*", "lib-dynload/*.so", "_cffi*.so", "nacl/*.so", "zeroconf/**/*.so")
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


def try_a_class(frozen: Path) -> None:
    """Have it mark that bot and the manual's solvers, confined, and print a level."""
    page = (contents.ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    solvers = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    programs = dict(zip(("rush", "backpack", "solitaire"), solvers, strict=True))
    bot = (frozen.parent / "bot.py").read_text(encoding="utf-8")
    programs["battleship"] = re.sub(".*zeroconf.*", "", bot)  # It is rightly refused.
    for game, code in programs.items():
        download = frozen.parent / f"{game}.zip"
        with zipfile.ZipFile(download, "w") as archive:
            archive.writestr("ana.py", code)
            archive.writestr("ben.py", f"open({str(download)!r})")
        command = [frozen / "recess", "league", download, "--game", game, "--json"]
        command += ["--games", "4"] if game == "battleship" else ["--move-limit", "20"]
        ana, ben = json.loads(subprocess.check_output(command))["bots"]
        assert (ana["fault"], "may not read" in ben["fault"]) == (None, True), (ana, ben)
    level = contents.ROOT / "assets" / "rush" / "first-bell.txt"
    sheet = frozen.parent / "sheet.pdf"
    subprocess.run([frozen / "recess", "print", "rush", level, "--output", sheet], check=True)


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
        try_a_class(frozen)
        archive = pack(frozen)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
