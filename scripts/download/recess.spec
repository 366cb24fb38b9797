"""PyInstaller's recipe, which build.py hands to it."""

import sys

sys.path.insert(0, SPECPATH)
import contents

found = Analysis(
    ["start.py"],
    pathex=[contents.ROOT],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=contents.LEFT_OUT,
)
code = PYZ(found.pure)


def program(name, *, console):
    """A file that starts Recess."""
    options = [("hash_seed=0", None, "OPTION")]  # It ignores the PYTHONHASHSEED that bots are given.
    return EXE(code, found.scripts, options, exclude_binaries=True, name=name, console=console)


programs = [program("recess", console=True)]
if sys.platform == "win32":  # There, a program that can print always opens a console.
    programs.append(program("Play Recess", console=False))

COLLECT(*programs, contents.loaded([*found.binaries, *found.datas]), name="recess")
