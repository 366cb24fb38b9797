"""Text that is always plain, and never stretches the window."""

from PyQt5.QtCore import QRectF, QSize, QSizeF, Qt
from PyQt5.QtGui import QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QLabel, QSizePolicy

from views.look.painting import LEFT, draw_paragraph, draw_text, is_cut, painting, set_tip
from views.look.theme import BODY, Themed, colour, theme

_WIDEST_EMS = 40


class Label(QLabel, Themed):
    """One line that is elided when short of room or, with ``wrap``, a paragraph."""

    def __init__(
        self,
        text: str = "",
        size: float = BODY,
        *,
        ink: str = "ink",
        bold: bool = False,
        wrap: bool = False,
        align: int = LEFT,
    ) -> None:
        """Show text at a size in ems, in the theme's colour named by ``ink``."""
        super().__init__()
        self._size = size
        self._ink = ink
        self._bold = bold
        self._align = align
        self.setTextFormat(Qt.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)
        if not wrap:
            self.setSizePolicy(QSizePolicy.Preferred, QSizePolicy.Fixed)
        self.restyle()

    @property
    def elided(self) -> bool:
        """Whether some of the text is out of sight."""
        return is_cut(self.text(), self.font(), QSizeF(self.size()), wrap=self.wordWrap())

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._offer_tip()

    def restyle(self) -> None:
        """Size itself by the theme, whose em follows the window."""
        self.setFont(theme().font(self._size, bold=self._bold))

    def sizeHint(self) -> QSize:
        """Room for all the text, within reason."""
        wanted = super().sizeHint()
        return QSize(min(wanted.width() + 2, theme().px(_WIDEST_EMS)), wanted.height())

    def minimumSizeHint(self) -> QSize:
        """Next to no width, so that a long name cannot push anything aside."""
        return QSize(min(self.sizeHint().width(), theme().px(2)), self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_tip()

    def paintEvent(self, event: QPaintEvent) -> None:
        draw = draw_paragraph if self.wordWrap() else draw_text
        box = QRectF(self.rect())
        with painting(self) as painter:
            draw(painter, box, self.text(), self.font(), colour(self._ink), self._align)

    def _offer_tip(self) -> None:
        """Put text that does not fit in a tooltip."""
        set_tip(self, self.text() if self.elided else "")
