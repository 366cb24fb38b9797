"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
from pathlib import Path

from models.words import tr


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write beside the target, then swap it in. Raises OSError, with the target unharmed."""
    # A swap asks only the folder's leave, so it would replace a device or a protected file.
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise OSError(errno.EINVAL, tr("this is a device, not a file"), str(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, tr("the file is read-only"), str(path))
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
    except OSError as error:
        if error.filename:  # It is the draft's, of which the player knows nothing.
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
