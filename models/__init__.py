"""Rules, file formats, opponents, solvers, generators and the store, in pure Python."""

from models.files.errors import LevelError

__all__ = ["LevelError"]
