"""The only dialogs: choosing a file."""

from pathlib import Path

from PyQt5.QtWidgets import QFileDialog, QWidget

_LEVELS = "Levels (*.txt *.csv *.tsv);;All files (*)"


def ask_to_open(parent: QWidget, folder: str) -> Path | None:
    """Ask for a file to read."""
    name, _ = QFileDialog.getOpenFileName(parent, "Open a file", folder, _LEVELS)
    return Path(name) if name else None


def ask_to_save(parent: QWidget, suggestion: Path) -> Path | None:
    """Ask where to write a file. A name typed without a suffix gets the suggested one."""
    kinds = f"{suggestion.suffix[1:].upper()} files (*{suggestion.suffix});;All files (*)"
    name, _ = QFileDialog.getSaveFileName(parent, "Save as", str(suggestion), kinds)
    if not name:
        return None
    typed = Path(name)
    suffixed = typed.with_name(typed.name + suggestion.suffix)
    # The dialog has asked about replacing the typed name only.
    return typed if typed.suffix or typed.exists() or suffixed.exists() else suffixed
