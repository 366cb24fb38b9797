"""Writing a file so that a crash leaves either the old one or the new one."""

import os
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write beside the target, then swap it in. Raises OSError, with the target unharmed."""
    target = path.resolve()
    draft = target.with_name(f".recess-{os.getpid()}.tmp")
    if isinstance(content, str):
        # Spreadsheets misread accents in a CSV file unless it has a byte-order mark.
        marked = path.suffix.lower() == ".csv" and not content.isascii()
        content = content.replace("\n", os.linesep).encode("utf-8-sig" if marked else "utf-8")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
