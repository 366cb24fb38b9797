"""Buttons, switches and choices. Their text is plain, and all answer to Space and Enter."""

from collections.abc import Mapping

from PyQt5.QtCore import QRectF, QSize, QSizeF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QWidget

from views.look.icons import draw_icon
from views.look.painting import (
    draw_focus,
    draw_panel,
    draw_text,
    inset,
    is_cut,
    painting,
    pen,
    set_tip,
    shows_focus,
)
from views.look.theme import BODY, mix, theme
from views.widgets.boxes import row
from views.widgets.focus import ARROWS, move_focus
from views.widgets.keys import Keys, bind_keys, key_name

BUTTON_EMS = 2.3
"""The height of a button."""

_ICON, _PAD, _GAP, _WIDEST = 1.25, 0.7, 0.4, 22


class Pressable(QPushButton):
    """A real button that a subclass paints by hand, in ``paint``."""

    activated = pyqtSignal()
    """Like ``clicked``, without the bool that would land in a slot's optional argument."""

    choosing_keys = (Qt.Key_Left, Qt.Key_Right)
    """The arrows that choose among radio buttons. The others lead away from them."""

    def __init__(self, name: str = "", spoken: str = "") -> None:
        """Give it an object name for automation and a name for screen readers."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setAttribute(Qt.WA_Hover)
        self.setCursor(Qt.PointingHandCursor)
        self.clicked.connect(self.activated)

    def bind(self, *keys: Keys) -> None:
        """Let these keys press it whenever it is on show, and mention the first in its tooltip."""
        bind_keys(self, self.click, *keys)
        set_tip(self, f"{self.accessibleName()} ({key_name(keys[0])})")
        self.setAccessibleDescription(key_name(keys[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move on by position for an arrow. A held Enter is one click, not one on each button."""
        within_choice = self.autoExclusive() and event.key() in self.choosing_keys
        if event.key() in ARROWS and not within_choice:
            move_focus(self, event.key())
        elif event.key() not in (Qt.Key_Return, Qt.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        # At a fractional scale the outermost pixel is shared, and paint on it would be left behind.
        box = inset(QRectF(self.rect()), 0 if self.devicePixelRatioF().is_integer() else 0.75)
        with painting(self) as painter:
            self.paint(painter, box)
            if shows_focus(self):
                draw_focus(painter, box)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the button's face."""
        raise NotImplementedError

    def touched(self, fill: QColor) -> QColor:
        """A fill, shaded a little under the pointer and more while held down."""
        if not self.isEnabled() or not (self.isDown() or self.underMouse()):
            return fill
        return mix(fill, theme().ink, 0.12 if self.isDown() else 0.06)


class Button(Pressable):
    """An icon, some words, or both. A primary or checked one is filled with the accent."""

    def __init__(
        self,
        text: str = "",
        icon: str = "",
        *,
        name: str = "",
        spoken: str = "",
        primary: bool = False,
        bare: bool = False,
    ) -> None:
        """``spoken`` is needed when there is no text; a ``bare`` button has no outline."""
        super().__init__(name, spoken or text)
        self._words = text
        self._icon = icon
        self._primary = primary
        self._bare = bare
        self.setText(text.replace("&", "&&"))
        self.setSizePolicy(QSizePolicy.Preferred if text else QSizePolicy.Fixed, QSizePolicy.Fixed)

    def relabel(self, text: str, icon: str | None = None, *, primary: bool | None = None) -> None:
        """Change the words, and perhaps the icon and the emphasis."""
        icon = self._icon if icon is None else icon
        primary = self._primary if primary is None else primary
        if (text, icon, primary) == (self._words, self._icon, self._primary):
            return
        self._words = text
        self._icon = icon
        self._primary = primary
        self.updateGeometry()
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text or self.accessibleName())
        self.update()

    @property
    def elided(self) -> bool:
        """Whether some of the words are out of sight."""
        look = theme()
        taken = look.px(_GAP) + (look.px(_ICON) + look.px(_GAP) if self._icon else 0)
        room = QSizeF(self.width() - taken, self.height())
        return bool(self._words) and is_cut(self._words, look.font(bold=self._primary), room)

    def sizeHint(self) -> QSize:
        """Room for the icon and the words, within reason."""
        look = theme()
        if not self._words:
            return look.size(BUTTON_EMS, BUTTON_EMS)
        width = min(self._content_width() + 2 * look.px(_PAD), look.px(_WIDEST))
        return QSize(width, look.px(BUTTON_EMS))

    def minimumSizeHint(self) -> QSize:
        """Short words are never cut; long ones may be."""
        return self.sizeHint().boundedTo(theme().size(8, BUTTON_EMS))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the panel, then the icon and words in its middle."""
        look = theme()
        fill, edge, ink = self._colours()
        if not self._bare or self.underMouse():
            draw_panel(painter, inset(box, 3) if shows_focus(self) else box, fill, edge)
        width = min(self._content_width(), box.width() - look.px(_GAP))
        content = QRectF(self._left(box, width), box.top(), width, box.height())
        if self._icon:
            side = look.px(_ICON)
            draw_icon(painter, self._icon, QRectF(content.left(), 0, side, box.height()), ink)
            content.setLeft(content.left() + side + look.px(_GAP))
        if self._words:
            draw_text(painter, content, self._words, look.font(BODY, bold=self._primary), ink)

    def _left(self, box: QRectF, width: float) -> float:
        return box.center().x() - width / 2

    def _colours(self) -> tuple[QColor, QPen | None, QColor]:
        """The fill, edge and ink for its present state."""
        look = theme()
        if not self.isEnabled():
            edge = pen(mix(look.background, look.line, 0.7))
            return look.background, edge, mix(look.background, look.muted, 0.55)
        if self._primary or (self.isChecked() and not self._bare):
            return self.touched(look.accent), None, look.background
        return self.touched(look.surface), None if self._bare else pen(look.line), look.ink

    def _content_width(self) -> int:
        look = theme()
        icon = look.px(_ICON) if self._icon else 0
        if not self._words:
            return icon
        words = QFontMetrics(look.font(BODY, bold=self._primary)).horizontalAdvance(self._words)
        return words + 2 + (icon and icon + look.px(_GAP))


class Switch(Button):
    """An option that is on or off, shown by a tick."""

    def __init__(self, text: str, *, name: str = "") -> None:
        super().__init__(text, "checkbox-blank-outline", name=name, bare=True)
        self.setCheckable(True)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the box ticked or not."""
        self._icon = "checkbox-marked" if self.isChecked() else "checkbox-blank-outline"
        super().paint(painter, box)

    def _left(self, box: QRectF, width: float) -> float:
        """Keep to the left, so that switches line up."""
        return box.left() + theme().px(_GAP) / 2


class Choice(QWidget):
    """A few buttons side by side, of which exactly one is chosen."""

    chosen = pyqtSignal(str)

    def __init__(self, name: str, spoken: str, options: Mapping[str, str]) -> None:
        """Offer a button, named ``name_key``, for each key and its words. The first is chosen."""
        super().__init__()
        self.setAccessibleName(spoken)
        self.buttons = {
            key: Button(words, name=f"{name}_{key}", spoken=f"{spoken}: {words}")
            for key, words in options.items()
        }
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)  # So that a screen reader calls it a radio button.
            group.addButton(button)
        self.setLayout(row(*self.buttons.values(), gap=0.25))
        self.choose(next(iter(options)))
        group.buttonToggled.connect(self._announce)

    @property
    def value(self) -> str:
        """The key that is chosen."""
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def choose(self, key: str) -> None:
        """Show this key as chosen, if it is on offer, without a signal."""
        if key in self.buttons:
            self.blockSignals(True)
            self.buttons[key].setChecked(True)
            self.blockSignals(False)

    def _announce(self, _button: QPushButton, on: bool) -> None:
        if on:
            self.chosen.emit(self.value)
