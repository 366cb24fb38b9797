"""Short animations that never hold input back."""

from PyQt5.QtCore import QEasingCurve, QRect, QVariantAnimation
from PyQt5.QtWidgets import QWidget

from views.look.theme import theme


class Motion(QVariantAnimation):
    """Runs from 0 to 1 and repaints a widget as it goes. At rest it stands at 1."""

    def __init__(self, widget: QWidget, milliseconds: int = 200) -> None:
        """Belong to the widget that draws with ``progress``."""
        super().__init__(widget)
        self._widget = widget
        self._area: QRect | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.OutCubic)
        self.valueChanged.connect(self._repaint)

    @property
    def progress(self) -> float:
        """How far it has come."""
        return float(self.currentValue()) if self.state() == QVariantAnimation.Running else 1.0

    def play(self, area: QRect | None = None) -> None:
        """Run from the start, repainting an area or the whole widget; not under reduced motion."""
        if self.state() == QVariantAnimation.Running:
            self.stop()
            self._repaint()
        self._area = area
        if theme().motion and self._widget.isVisible():
            self.start()

    def _repaint(self) -> None:
        """Ask for the next frame."""
        self._widget.update(self._area or self._widget.rect())
