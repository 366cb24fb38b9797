"""``recess launcher``: an entry in a Linux desktop's applications menu."""

import re
import shutil
import sys
from pathlib import Path

import platformdirs

from app.exits import DONE, refuse
from assets import asset_folder
from models.files.safe_text import printable
from models.words import tr

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Recess
Comment=Battleship, Rush and Backpack
Exec={command}
Icon=recess
Categories=Game;BoardGame;LogicGame;
StartupWMClass=recess
Terminal=false
"""


def run(*, remove: bool) -> int:
    """Add or remove the entry and its icon, for this user alone."""
    if sys.platform != "linux":
        return refuse(tr("Launcher entries are for Linux desktops."))
    data = platformdirs.user_data_path()
    entry = data / "applications" / "recess.desktop"
    icon = data / "icons" / "hicolor" / "256x256" / "apps" / "recess.png"
    for path in (entry, icon):
        path.unlink(missing_ok=True)
        if not remove:
            path.parent.mkdir(parents=True, exist_ok=True)
    if not remove:
        entry.write_text(_ENTRY.format(command=_command()), encoding="utf-8")
        shutil.copyfile(asset_folder("icon") / "recess.png", icon)
    print(printable(tr("Removed {file}", file=entry) if remove else tr("Added {file}", file=entry)))
    return DONE


def _command() -> str:
    if getattr(sys, "frozen", False):
        return _quoted(sys.executable)
    script = Path(sys.argv[0]).absolute()
    return _quoted(str(script)) if script.name == "recess" else f"{_quoted(sys.executable)} -m app"


def _quoted(path: str) -> str:
    """A path as one word of an Exec line, which is unescaped twice: as a value, then as a word."""
    word = re.sub(r'(["`$\\])', r"\\\1", path)
    return '"' + word.replace("\\", "\\\\").replace("%", "%%") + '"'
