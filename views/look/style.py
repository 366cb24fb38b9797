"""Puts a theme in force, for our own widgets and for Qt's."""

from PyQt5.QtCore import QObject
from PyQt5.QtGui import QPalette
from PyQt5.QtWidgets import QApplication, QToolTip, QWidget

from views.look.theme import Theme, Themed, mix


def apply_theme(new: Theme, window: QWidget) -> None:
    """Change colours and sizes at once, in every page of the window."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setProperty("theme", new)
    application.setPalette(_palette(new))
    application.setFont(new.font())
    QToolTip.setPalette(_palette(new))
    QToolTip.setFont(new.font())
    restyle_all(window)


def restyle_all(widget: QWidget) -> None:
    """Bring a widget, and all that is in it, up to the theme in force."""
    for part in (widget, *widget.findChildren(QObject)):
        if isinstance(part, Themed):
            part.restyle()
    widget.update()


def _palette(look: Theme) -> QPalette:
    """Qt's colour roles, which its dialogs and the Fusion style draw with."""
    palette = QPalette(look.surface, look.background)
    for role, shade in (
        (QPalette.Window, look.background),
        (QPalette.WindowText, look.ink),
        (QPalette.Base, look.surface),
        (QPalette.AlternateBase, mix(look.surface, look.background, 0.6)),
        (QPalette.Text, look.ink),
        (QPalette.PlaceholderText, look.muted),
        (QPalette.Button, look.surface),
        (QPalette.ButtonText, look.ink),
        (QPalette.Highlight, look.accent),
        (QPalette.HighlightedText, look.background),
        (QPalette.ToolTipBase, look.surface),
        (QPalette.ToolTipText, look.ink),
        (QPalette.Link, look.accent),
    ):
        palette.setColor(role, shade)
    for role in (QPalette.WindowText, QPalette.Text, QPalette.ButtonText):
        palette.setColor(QPalette.Disabled, role, mix(look.surface, look.muted, 0.6))
    return palette


def style_sheet(look: Theme) -> str:
    """A style sheet for the few stock widgets that we use. The home screen has none."""
    surface = look.surface.name()
    line = look.line.name()
    ink = look.ink.name()
    muted = look.muted.name()
    accent = look.accent.name()
    back = look.background.name()
    thumb = mix(look.line, look.muted, 0.5).name()
    text = f"font-size: {look.em}px; color: {ink};"
    pad = look.px(0.35)
    gap = look.px(0.6)
    return f"""
        QMenu {{ {text} background: {surface}; border: 1px solid {muted}; padding: {pad}px; }}
        QMenu::item {{ padding: {pad}px {look.px(1.2)}px; border-radius: {pad}px; }}
        QMenu::item:selected {{ background: {accent}; color: {back}; }}
        QMenu::item:disabled {{ color: {thumb}; }}
        QMenu::separator {{ height: 1px; background: {line}; margin: {pad}px; }}
        QLineEdit, QPlainTextEdit, QTextEdit {{
            font-size: {look.em}px; /* No colour: Qt would make placeholders too faint. */
            background: {surface}; border: 1px solid {thumb}; border-radius: {pad}px;
            padding: {look.px(0.25)}px {pad}px; }}
        QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus {{ border-color: {accent}; }}
        QAbstractItemView {{
            {text} background: {surface}; border: none; gridline-color: {line};
            selection-background-color: {accent}; selection-color: {back}; }}
        QHeaderView::section, QTableCornerButton::section {{
            font-size: {look.em}px; background: {surface}; color: {muted}; padding: {pad}px;
            border: none; border-bottom: 1px solid {line}; }}
        QScrollBar {{ background: transparent; border: none; }}
        QScrollBar:vertical {{ width: {gap}px; }}
        QScrollBar:horizontal {{ height: {gap}px; }}
        QScrollBar::handle {{
            background: {thumb}; border-radius: {gap // 2 - 1}px; margin: 1px;
            min-height: {look.px(2)}px; min-width: {gap - 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QSlider {{ min-height: {look.px(1.6)}px; }}
        QSlider::groove {{ height: {pad}px; background: {line}; border-radius: {pad // 2}px; }}
        QSlider::sub-page {{ background: {accent}; border-radius: {pad // 2}px; }}
        QSlider::handle {{
            width: {3 * pad}px; margin: -{pad}px 0; background: {accent};
            border-radius: {3 * pad // 2}px; }}
        QSlider::handle:focus {{ background: {ink}; }}
    """
