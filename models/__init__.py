"""Rules, file formats, opponents, solvers, generators and the store, on the standard library."""

from models.files.errors import LevelError

__all__ = ["LevelError"]
