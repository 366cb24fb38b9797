"""Mends what Qt 5 tells Linux's screen readers when a name or a description changes.

Orca speaks the text that comes with the signal. Qt 5 puts the widget itself there, so Orca says
nothing. We listen to Qt's signals on its own connection, and send each again with the text.
"""

from PyQt5.QtCore import QObject, pyqtSlot
from PyQt5.QtDBus import (
    QDBusArgument,
    QDBusConnection,
    QDBusMessage,
    QDBusObjectPath,
    QDBusVariant,
)
from PyQt5.QtWidgets import QApplication

_QT_CONNECTION = "a11y"
_SIGNAL = ("org.a11y.atspi.Event.Object", "PropertyChange")
_APPLICATION = "/org/a11y/atspi/accessible/root"
_PROPERTIES = {"accessible-name": "Name", "accessible-description": "Description"}


class TextRelay(QObject):
    """Repeats Qt's signals with their text. It does nothing until Qt joins the bus."""

    def __init__(self, application: QApplication) -> None:
        """Look for the bus now, and at each move of the focus: a screen reader may start later."""
        super().__init__(application)
        self._bus: QDBusConnection | None = None
        application.focusChanged.connect(self._join)
        self._join()

    def _join(self) -> None:
        """Listen to our own signals, if Qt has a connection."""
        if self._bus is None and (bus := QDBusConnection(_QT_CONNECTION)).isConnected():
            self._bus = bus
            bus.connect(bus.baseService(), "", *_SIGNAL, self._repeat)

    @pyqtSlot(QDBusMessage)
    def _repeat(self, signal: QDBusMessage) -> None:
        """Send a signal again, unless it has its text already."""
        assert self._bus is not None
        kind, _, _, value, _ = signal.arguments()
        if kind not in _PROPERTIES or isinstance(value, str):
            return
        text = _read(self._bus, signal.path(), _PROPERTIES[kind])
        if text is not None:
            again = QDBusMessage.createSignal(signal.path(), *_SIGNAL)
            again.setArguments([kind, 0, 0, QDBusVariant(text), _sender(self._bus)])
            self._bus.send(again)


def _read(bus: QDBusConnection, path: str, name: str) -> str | None:
    """A property of the widget at this path, or None if it has gone."""
    call = QDBusMessage.createMethodCall(
        bus.baseService(), path, "org.freedesktop.DBus.Properties", "Get"
    )
    call.setArguments(["org.a11y.atspi.Accessible", name])
    reply = bus.call(call)
    return str(reply.arguments()[0]) if reply.type() == QDBusMessage.ReplyMessage else None


def _sender(bus: QDBusConnection) -> QDBusArgument:
    """Our program, as AT-SPI names it at the end of each signal."""
    sender = QDBusArgument()
    sender.beginStructure()
    sender.add(bus.baseService())
    sender.add(QDBusObjectPath(_APPLICATION))
    sender.endStructure()
    return sender
