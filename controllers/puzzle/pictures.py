"""How a puzzle is drawn away from its own page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.play.record import Target
from views.paper import Passage


class Pictures(NamedTuple):
    """Each is given a game."""

    board: Callable[[Any, QPainter, QRectF], None]
    """As it stands, for watching a solver."""
    question: Callable[[Any], list[Passage]]
    """Before its first move, on paper."""
    answer: Callable[[Any, Target | None], list[Passage]]
    """After its best moves, on paper."""
