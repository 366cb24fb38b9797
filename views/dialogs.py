"""The only dialogs: choosing a file, and a question before one is run or work on one is lost."""

from collections.abc import Sequence
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFileDialog, QMessageBox, QWidget

from models.words import tr, tr_noop

_LEVELS = tr_noop("Levels (*.txt *.csv *.tsv);;Bots (*.py);;Saved games (*.db);;All files (*)")


def ask(parent: QWidget, question: str, answers: Sequence[str]) -> int | None:
    """The number of the answer that is chosen, or None for Cancel. The first is the safe one."""
    return _ask(parent, question, answers, safe=0)


def ask_to_run(parent: QWidget, question: str, answers: Sequence[str]) -> int | None:
    """The same, where every answer runs a program. A stray Enter cancels."""
    return _ask(parent, question, answers, safe=None)


def _ask(parent: QWidget, question: str, answers: Sequence[str], safe: int | None) -> int | None:
    """Put a question, with the focus on the safe answer or else on Cancel."""
    box = QMessageBox(QMessageBox.Warning, "Recess", question, QMessageBox.Cancel, parent)
    box.button(QMessageBox.Cancel).setText(tr("Cancel"))  # Not every Qt has it in every language.
    box.setTextFormat(Qt.PlainText)
    buttons = [box.addButton(answer, QMessageBox.AcceptRole) for answer in answers]
    if safe is None:
        box.setDefaultButton(QMessageBox.Cancel)
    else:
        box.setDefaultButton(buttons[safe])
    box.exec_()
    box.deleteLater()
    return next((n for n, button in enumerate(buttons) if button is box.clickedButton()), None)


def ask_to_open(parent: QWidget, folder: str) -> Path | None:
    """Ask for a file to read."""
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a file"), folder, tr(_LEVELS))
    return Path(name) if name else None


def ask_for_folder(parent: QWidget, folder: str) -> Path | None:
    """Ask for a folder of levels."""
    name = QFileDialog.getExistingDirectory(parent, tr("Open a folder of levels"), folder)
    return Path(name) if name else None


def ask_for_program(parent: QWidget, folder: str) -> Path | None:
    """Ask for a Python file, and say that it will be run."""
    name, _ = QFileDialog.getOpenFileName(
        parent, tr("Choose a bot to run"), folder, tr("Bots (*.py)")
    )
    return Path(name) if name else None


def ask_to_save(parent: QWidget, suggestion: Path) -> Path | None:
    """Ask where to write a file. A name typed without a suffix gets the suggested one."""
    kinds = tr(
        "{kind} files (*{suffix});;All files (*)",
        kind=suggestion.suffix[1:].upper(),
        suffix=suggestion.suffix,
    )
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save as"), str(suggestion), kinds)
    if not name:
        return None
    typed = Path(name)
    suffixed = typed.with_name(typed.name + suggestion.suffix)
    # The dialog has asked about replacing the typed name only.
    return typed if typed.suffix or typed.exists() or suffixed.exists() else suffixed
