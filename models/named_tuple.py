"""A ``NamedTuple`` that can be generic, which the standard one can only from Python 3.11.

The modules that the home screen loads use named tuples where others would use a dataclass:
importing ``dataclasses`` would add a twentieth to the launch.
"""

import sys

if sys.version_info >= (3, 11):
    from typing import NamedTuple
else:
    from typing_extensions import NamedTuple

__all__ = ["NamedTuple"]
