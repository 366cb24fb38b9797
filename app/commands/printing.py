"""``recess print``: puzzles on paper."""

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from PyQt5.QtGui import QFontDatabase, QGuiApplication

from app.commands.level_files import read_levels
from app.desktop import start_qt
from app.exits import DONE, refuse
from controllers.game_spec import GameSpec
from controllers.puzzle.printing import answers_to, write_pdf
from models.cancel import never_cancel
from models.words import tr


def print_levels(spec: GameSpec[Any], args: Namespace) -> int:
    """Write the PDF, and return the exit status."""
    output = Path(args.output)
    if output.suffix.lower() != ".pdf":
        return refuse(tr("{file}: the name of the output must end in .pdf", file=output))
    start_of = spec.load_game().start_of
    levels = [
        start_of(spec.name, text, Path(name).stem) for name, text in read_levels(spec, args.file)
    ]
    if sys.platform == "linux":  # On Windows that platform has no fonts, and there is a display.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication.instance() or start_qt()
    if not QFontDatabase().families():
        return refuse(tr("There is no font to print with. Install one, such as DejaVu Sans."))
    write_pdf(output, spec, levels, answers_to(spec, levels, never_cancel))
    return DONE
