"""The picture on the home card."""

from PyQt5.QtGui import QPainter


def paint_cover(painter: QPainter) -> None:
    """Draw it on the COVER canvas."""
