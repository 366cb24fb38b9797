"""The ``recess`` command starts here, under a name that no other project is likely to have.

Recess's packages have common names. If another project's ``app`` or ``models`` has taken the place
of ours, none of our own code can be reached to say so.
"""

import os
import sys
from importlib.util import find_spec

_LANDMARKS = (
    ("app", "games.py"),
    ("assets", "battleship"),
    ("controllers", "game_spec.py"),
    ("models", "battleship"),
    ("views", "battleship"),
)
"""Each of our packages, and something in it that tells it from a namesake."""

_HIDDEN = "Recess cannot start: its package '{name}' is hidden by {place}."
_MISSING = "Recess cannot start: its package '{name}' has been partly removed."
_OVERWRITTEN = "Recess cannot start: {project} has installed its own '{name}' over Recess's."
_REMEDY = "Install Recess apart, with `pipx install` or `uv tool install`, and unset PYTHONPATH."


def main() -> int:
    """Run the command, or say which of our packages has collided with another project's."""
    if not (collision := _hidden_package()):
        try:
            from app.cli import main as run

            return run()
        except Exception:
            if not (collision := _overwritten_package()):
                raise
    print(collision, _REMEDY, sep="\n", file=sys.stderr)
    return 2


def _hidden_package() -> str:
    """Say which package is not ours, if any. It is not imported, as that would run its code."""
    for name, landmark in _LANDMARKS:
        spec = find_spec(name)
        if spec is None or spec.origin is None:
            return _MISSING.format(name=name)
        folders = spec.submodule_search_locations or ()
        if not any(os.path.exists(os.path.join(folder, landmark)) for folder in folders):
            return _HIDDEN.format(name=name, place=spec.origin)
    return ""


def _overwritten_package() -> str:
    """Say which other project has installed files into one of our packages, if any."""
    from importlib.metadata import distributions  # Slow, and needed only after a failure.

    for project in distributions():
        folders = {file.parts[0] for file in project.files or ()}
        for name, _ in _LANDMARKS:
            if name in folders and project.name != "recess-games":
                return _OVERWRITTEN.format(project=project.name, name=name)
    return ""
