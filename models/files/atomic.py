"""Writing a file so that a crash leaves either the old one or the new one."""

import os
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    """Write UTF-8 beside the target, then swap it in. Raises OSError, with the target unharmed."""
    target = path.resolve()
    draft = target.with_name(f".recess-{os.getpid()}.tmp")
    # Spreadsheets misread accents in a CSV file unless it has a byte-order mark.
    marked = path.suffix.lower() == ".csv" and not text.isascii()
    try:
        with draft.open("w", encoding="utf-8-sig" if marked else "utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
