"""A folder with one student's files in it, and an environment that tells nothing of ours."""

import errno
import os
import site
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

Parts = tuple[str, ...]
"""A relative path, folder by folder."""

_NEEDED_TO_START = ("SYSTEMROOT", "PATH") if sys.platform == "win32" else ("LD_LIBRARY_PATH",)


class PrivateCopy:
    """A temporary folder, which must be removed."""

    def __init__(self, files: Mapping[Parts, bytes]) -> None:
        self._temporary = TemporaryDirectory(prefix="recess-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        for parts, data in files.items():
            try:
                self._write(parts, data)
            except OSError as error:
                # A name that this system cannot have is the student's fault. A full disk is not.
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise

    def environment(self) -> dict[str, str]:
        """What Python needs to start and find its libraries, with a home in this folder."""
        kept = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        homes = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self.folder))
        return kept | homes | {"PYTHONUSERBASE": site.getuserbase() or ""}

    def remove(self) -> None:
        """Delete the folder, with whatever was written in it."""
        self._temporary.cleanup()

    def _write(self, parts: Parts, data: bytes) -> None:
        file = self.folder.joinpath(*parts).resolve()
        if file.is_relative_to(self.folder):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
