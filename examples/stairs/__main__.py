"""Opens Recess with Stairs as its only game."""

import sys

from app.desktop import run
from examples.stairs.spec import STAIRS

sys.exit(run(lambda _shell: None, (STAIRS,)))
